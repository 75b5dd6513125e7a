"""From an address to its screen. Screens that are seldom opened are imported on demand."""

from __future__ import annotations

from importlib import import_module

from liarsdice.play import OPPONENTS, game_slot, read_day
from liarsdice.rules import NotationError, Rules
from liarsdice.saves import is_link
from liarsdice.ui.addresses import tidy
from liarsdice.ui.context import Context, NeedsLateError, RefusedError
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.game import open_game
from liarsdice.ui.screens.menu import MenuScreen
from liarsdice.ui.screens.notice import Fetching, Notice, refusal
from liarsdice.ui.words import Say

_MODULES = {
    "help": "help",
    "lesson": "lesson",
    "table": "setup",
    "calendar": "calendar",
    "stats": "stats",
    "settings": "settings",
    "backup": "backup",
    "open": "links",
    "invite": "invite",
    "compare": "compare",
    "history": "replay",
    "review": "review",
    "retry": "drill",
    "drills": "drill",
}
"""An address's first word, and the module in `screens` whose `open_<word>` makes its screen."""

_NEED_THE_REVIEW = ("review", "drill")


def open_address(context: Context, address: str) -> Screen:
    """The screen for a fragment, or one that says why there is none."""
    try:
        return _open(context, address)
    except NeedsLateError:
        return Fetching(context)
    except RefusedError as error:
        return refusal(context, error.reason)
    except NotationError as error:
        return refusal(context, Say("refused.rules", cause=str(error)))


def _open(context: Context, address: str) -> Screen:
    if is_link(address):
        return _load(context, "links", "link", address)
    word, _, rest = tidy(address).partition("/")
    match word:
        case "":
            return MenuScreen(context)
        case "daily" | "practice":
            return _daily(context, rest, practice=word == "practice")
        case "play":
            rules, _, level = rest.partition("/")
            if level not in OPPONENTS:
                raise RefusedError(Say("refused.level", levels=tuple(OPPONENTS)))
            return open_game(
                context, *context.lobby.free(Rules.parse(rules), level, context.today())
            )
        case "game":
            slot = game_slot(rest)
            if sitting := rest.isalnum() and context.lobby.find(slot, rest):
                return open_game(context, slot, sitting)
            raise RefusedError(Say("refused.game"))
        case _ if word in _MODULES:
            if _MODULES[word] in _NEED_THE_REVIEW:
                context.need_late()
            return _load(context, _MODULES[word], word, rest)
    raise RefusedError(Say("refused.address"))


def _load(context: Context, module: str, word: str, rest: str) -> Screen:
    opener = getattr(import_module(f"liarsdice.ui.screens.{module}"), f"open_{word}")
    screen: Screen = opener(context, rest)
    return screen


def _daily(context: Context, text: str, practice: bool) -> Screen:
    today = context.daily_day()
    day = read_day(text or today.isoformat())
    if day is None:
        raise RefusedError(Say("refused.date"))
    if practice and context.store.daily(day):
        return open_game(context, *context.lobby.practice(day))
    if found := context.lobby.daily(day, today):
        return open_game(context, *found)
    ways = {"way.daily": "daily", "way.menu": ""}
    return Notice(context, Say("refused.title"), Say("refused.future", day=day), ways)
