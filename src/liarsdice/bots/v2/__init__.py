"""Version 2 of Hard and of Master. Frozen: no edit here may change a policy or a memory."""

BUNDLE = "players"
