"""Simulating and fuzzing the protocol of live tables."""
