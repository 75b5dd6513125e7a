"""Build steps, checks, benchmarks and training. Nothing here is sent to the page."""
