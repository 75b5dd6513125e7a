"""The part of PyScript that the game uses."""

from typing import Any

document: Any
window: Any
