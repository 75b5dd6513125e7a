"""What all screens have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, TypeAlias

from liarsdice.formats.files import File
from liarsdice.rules import Rules
from liarsdice.ui.context import Context
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Fetched, Hold, Key, Press, Reply, Shake, Wake
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

Phase: TypeAlias = Literal["menu", "your-turn", "waiting", "handover", "reveal", "over", "page"]
Handlers: TypeAlias = dict[str, Callable[[str], object]]
"""By each `data-do` in the template, what to call with that control's value."""


class Screen:
    """One screen's state. Making one changes nothing: that begins with `enter`.

    `fields` returns a `TypedDict`. A test holds it and `handlers` against the template.
    """

    template: ClassVar[str]
    stays_at_table: ClassVar[bool] = False
    """Whether a live table stays connected while this is shown."""
    stays_awake: ClassVar[bool] = False
    """Whether the device's screen is kept on. At a live table, the visit decides."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.later = Scheduler(context.device.clock.ticks, context.do)
        self.successor: Screen | None = None
        self.on_reply: list[Callable[[Reply], object]] = []
        """For the parts of a screen that send the browser on errands."""
        self._awaited: dict[str, Callable[[bool], object]] = {}

    @property
    def phase(self) -> Phase:
        """The value of `<body data-phase>`."""
        return "page"

    @property
    def care(self) -> Care:
        """How far presses are guarded here."""
        return Care.SCRIPT if self.context.device.scripted else Care.PAGE

    def title(self) -> Say:
        """The screen's name, for its heading and the browser's tab."""
        raise NotImplementedError

    def shown_rules(self) -> Rules | None:
        """The rules of the dice and bids on show. Where they have stars, every 1 becomes one."""
        return None

    def fields(self) -> Fields:
        """What the template is filled with. Lists and dicts are never changed once returned."""
        raise NotImplementedError

    def handlers(self) -> Handlers:
        """What the template's controls do."""
        return {}

    def enter(self) -> None:
        """The screen is about to be shown."""

    def give_way(self, screen: Screen | None) -> None:
        """Have another screen take over at this address."""
        self.successor = screen

    def with_bundle(self, bundle: str, done: Callable[[bool], object]) -> None:
        """Call `done` with whether a bundle could be had: at once, if it is here."""
        if self.context.bundles.fetch(bundle):
            done(True)
        else:
            self._awaited[bundle] = done

    def fetched(self, message: Fetched) -> None:
        """A fetch is over."""
        if done := self._awaited.pop(message.bundle, None):
            done(message.ok)

    def press(self, press: Press) -> None:
        """One of the template's controls was used, or a press with no name landed elsewhere."""
        if press.name:
            self.handlers()[press.name](press.typed or press.value)

    def key(self, key: Key) -> bool:
        """A key was pressed; returns whether it meant something here."""
        return False

    def wake(self, wake: Wake) -> None:
        """A wait ran out."""
        self.later.wake(wake)

    def refresh(self) -> None:
        """Storage, the date or the live table may have changed."""

    def reply(self, reply: Reply) -> None:
        """An errand came out well or badly."""
        for listener in self.on_reply:
            listener(reply)

    def sensed(self, message: Hold | Shake) -> None:
        """A control is held or let go, or the phone is shaken."""

    def understood(self) -> None:
        """The felt's card of what differs was closed."""

    def upload(self, files: Sequence[File]) -> None:
        """Files were chosen."""


class Elsewhere(Screen):
    """Stands for the screen of another address, which may be another feature's."""

    def __init__(self, context: Context, address: str) -> None:
        super().__init__(context)
        self.address = address
