"""Fitting the regulars' ratings, and simulating a player's."""
