"""What can go wrong in writing or serving the site."""


class HostError(Exception):
    """The site cannot be written or served. The message says why, in words for the player."""
