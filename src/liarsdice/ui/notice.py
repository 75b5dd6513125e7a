"""Screens that only say something and offer a way on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.ui.bundles import MissingError
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.words import Say, say


class WayFields(TypedDict):
    label: Say
    address: str


class NoticeFields(TypedDict):
    text: Say
    ways: list[WayFields]
    busy: bool
    button: Say | None


TO_MENU: WayFields = {"label": say.ui.way_menu(), "address": ""}
TO_DAILY: WayFields = {"label": say.ui.way_daily(), "address": "daily"}


class Notice(Screen):
    """A heading, a sentence, links, and perhaps a button that makes the next screen."""

    template = "ui/notice"

    def __init__(
        self,
        context: Context,
        heading: Say,
        text: Say,
        *ways: WayFields,
        button: tuple[Say, Callable[[], Screen]] | None = None,
    ) -> None:
        super().__init__(context)
        self._heading, self._text, self._ways, self._button = heading, text, list(ways), button

    def title(self) -> Say:
        return self._heading

    def handlers(self) -> Handlers:
        return {"go-on": lambda _: self._go_on()}

    def _go_on(self) -> None:
        self.give_way(self._button and self._button[1]())

    def fields(self) -> NoticeFields:
        return {
            "text": self._text,
            "ways": self._ways,
            "busy": self.phase == "waiting",
            "button": self._button and self._button[0],
        }


def refusal(context: Context, reason: Say, *ways: WayFields) -> Screen:
    """Says why an address leads nowhere."""
    return Notice(context, say.ui.refused_title(), reason, *ways, TO_MENU)


def or_refusal(context: Context, job: Job[Screen | None]) -> Job[Screen | None]:
    """`job`, or the screen that says why it was refused or must begin again."""
    try:
        return (yield from job)
    except RefusedError as error:
        return refusal(context, error.reason)
    except MissingError as error:
        return Fetching(context, error.bundle)


class Preparing(Notice):
    """Stands in for a screen while a job makes it."""

    phase: Phase = "waiting"

    def __init__(self, context: Context, heading: Say, text: Say, job: Job[Screen]) -> None:
        super().__init__(context, heading, text)
        self._job = job

    def enter(self) -> None:
        self.later.run(or_refusal(self.context, self._job), self.give_way)


class Fetching(Notice):
    """Stands in for a screen until a bundle has arrived. The address is then opened again."""

    phase: Phase = "waiting"
    stays_at_table = True

    def __init__(self, context: Context, bundle: str) -> None:
        super().__init__(context, say.ui.fetching_title(), say.ui.fetching_text())
        self.bundle = bundle

    def enter(self) -> None:
        self.with_bundle(self.bundle, self._over)

    def _over(self, ok: bool) -> None:
        if not ok:
            retry = say.ui.way_retry(), lambda: Fetching(self.context, self.bundle)
            self.give_way(
                Notice(self.context, self.title(), say.ui.fetching_failed(), button=retry)
            )
