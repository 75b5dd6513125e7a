"""A league with no server: reading chats, and ranking the results in them. See docs/league.md."""
