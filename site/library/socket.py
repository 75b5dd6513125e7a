"""A page has no sockets. asyncio only names these, as default arguments."""

AF_UNSPEC = 0
AI_PASSIVE = 1
