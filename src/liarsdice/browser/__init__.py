"""The thin shell between the UI and the page: DOM, timers, storage and sound."""

from typing import Any, TypeAlias

JsObject: TypeAlias = Any
"""A JavaScript object, which has no type that Python could check."""
