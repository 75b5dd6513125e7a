"""Fitting the review's two networks, and the benchmark that checks them."""
