"""One module for each screen. Its `open_…(context, text)` takes the rest of the address."""
