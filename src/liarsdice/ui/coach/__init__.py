"""Explanations, as the review, the analysis board, practice and the coach all show them."""

BUNDLE = "coach"
