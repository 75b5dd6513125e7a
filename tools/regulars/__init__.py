"""Measuring the regulars."""
