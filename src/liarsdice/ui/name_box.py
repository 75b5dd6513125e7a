"""The box for the player's name and portrait, and asking for a name before a link is sent."""

from collections.abc import Callable
from typing import TypedDict

from liarsdice.games import ANIMALS, MAX_NAME_LENGTH, initial, visible_name
from liarsdice.ui.context import PORTRAIT, Context
from liarsdice.ui.identity import player_name, set_player_name
from liarsdice.ui.messages import Focus
from liarsdice.ui.screen import Handlers
from liarsdice.ui.sharing import Sharer
from liarsdice.ui.words import Say, say


class PortraitFields(TypedDict):
    """For `ui/portraits.html`."""

    portrait: str
    initial: str
    mood: str
    label: Say
    checked: bool


class NameFields(TypedDict):
    name: str
    max_name: int
    portraits: list[PortraitFields]


class NameBox:
    """The name is kept as it is typed."""

    def __init__(self, context: Context) -> None:
        self._context, self._typed, self._first = context, "", not player_name(context)

    def handlers(self) -> Handlers:
        return {"name": self.type, "portrait": self._choose}

    def _choose(self, portrait: str) -> None:
        self._context.store.set_setting(PORTRAIT, portrait)

    def type(self, typed: str) -> None:
        self._typed = typed
        set_player_name(self._context, typed, self._first)

    def fields(self) -> NameFields:
        name = player_name(self._context)
        # Showing the cleaned name would swallow the space between two words as it is typed.
        shown = self._typed if visible_name(self._typed) == name else name
        return {"name": shown, "max_name": MAX_NAME_LENGTH, "portraits": self._portraits(name)}

    def _portraits(self, name: str) -> list[PortraitFields]:
        chosen = self._context.portrait
        return [
            {
                "portrait": portrait,
                "initial": initial(name) or self._context.words(say.ui.portrait_any_letter()),
                "mood": "pleased" if portrait == chosen else "calm",
                "label": say.ui.portrait_name(portrait=portrait or "initial"),
                "checked": portrait == chosen,
            }
            for portrait in ("", *ANIMALS)
        ]


class NamePrompt:
    """For `ui/naming.html`. A daily's link is all that tells friends whose result it is.

    `renamed` is called whenever the name may have changed.
    """

    def __init__(self, context: Context, sharer: Sharer, renamed: Callable[[], object]) -> None:
        self._context, self._sharer, self._renamed = context, sharer, renamed
        self._box, self._asking = NameBox(context), not player_name(context)
        self._held: Callable[[], object] | None = None

    def handlers(self) -> Handlers:
        return {**self._box.handlers(), "name": self._type, "keep-name": self._keep}

    def send(self, send: Callable[[], object]) -> None:
        """Send now or, if there is no name yet, as soon as one is kept."""
        self._held = None if player_name(self._context) else send
        if self._held:
            self._ask()
        else:
            send()

    def cancel(self) -> None:
        """Send nothing when the name is kept."""
        self._held = None

    def _ask(self) -> None:
        self._asking, self._sharer.status = True, say.ui.send_name_first()
        self._context.do(Focus("your-name"))

    def _type(self, typed: str) -> None:
        self._box.type(typed)
        self._sharer.status = ""
        self._renamed()

    def _keep(self, typed: str) -> None:
        self._type(typed)
        if not (name := player_name(self._context)):
            self._ask()
            return
        self._asking, self._sharer.status = False, say.ui.send_named(name=name)
        self._context.do(Focus("send-status"))
        if self._held:
            self.send(self._held)

    def fields(self) -> NameFields | None:
        return self._box.fields() if self._asking else None
