"""Measures the built game in Chromium: `python -m tools.benchmark`."""
