"""Version 2 of Hard. Frozen: no edit here may change a policy."""
