"""The game at thousands of compiled tables at once, and networks that learn from it."""
