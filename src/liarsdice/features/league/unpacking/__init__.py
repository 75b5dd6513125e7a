"""ZIPs and emails. A page fetches this, and the library behind it, only when it meets one."""

BUNDLE = "unpackers"
