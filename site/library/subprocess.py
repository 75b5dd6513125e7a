"""A page has no processes. asyncio only names this, as a default argument."""

PIPE = -1
