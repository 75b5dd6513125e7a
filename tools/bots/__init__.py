"""Tuning and measuring Easy, Medium and Hard."""
