"""The themes, by name."""

from liarsdice.ui.words import Say, say


def theme_name(topic: str) -> Say:
    """Of a theme, or of the player's own mistakes."""
    return say.practice_public.topic(topic=topic)
