"""Version 1 of Easy, Medium and Hard. Frozen: no edit here may change a policy."""
