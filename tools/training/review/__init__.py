"""Fitting the review's networks. See docs/review.md."""
