"""The review of one seat's game, beside its replay. See docs/review.md."""
