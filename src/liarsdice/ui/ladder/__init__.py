"""The ladder: its page, its games and their results. It is among the extras."""
