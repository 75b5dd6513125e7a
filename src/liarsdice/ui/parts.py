"""The fields of small parts that several features draw."""

from collections.abc import Mapping
from typing import Any, TypedDict

from liarsdice.ui.scheduler import Task
from liarsdice.ui.words import Say, Text


class ConfirmFields(TypedDict):
    """For `ui/confirm.html`."""

    question: Say
    consequence: Text
    yes: Say
    not_yet: bool


class ProgressFields(TypedDict):
    progress: float


class OptionFields(TypedDict):
    """An `<option>`."""

    value: str
    label: Say
    selected: bool


def progress_of(task: Task[Any] | None) -> ProgressFields:
    """In tenths, so that most slices of the work draw nothing."""
    return {"progress": round(task.progress, 1) if task else 0}


def options(labels: Mapping[Any, Say], chosen: object) -> list[OptionFields]:
    """A `<select>`'s, from each value's label."""
    return [{"value": str(it), "label": labels[it], "selected": it == chosen} for it in labels]
