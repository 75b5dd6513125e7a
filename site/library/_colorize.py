"""Tracebacks in no colours. The real themes are dataclasses, and take long to make."""


class _Plain:
    def __getattr__(self, name: str) -> "_Plain | str":
        return self if name == "traceback" else ""


def get_theme(**_: object) -> _Plain:
    """A theme whose every colour is empty."""
    return _Plain()


def can_colorize(**_: object) -> bool:
    """Never."""
    return False
