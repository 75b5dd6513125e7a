"""The page's global scope. JavaScript objects have no types that Python could check."""

from typing import Any

def __getattr__(name: str) -> Any: ...
