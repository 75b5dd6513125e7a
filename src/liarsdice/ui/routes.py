"""From an address to its screen. Screens are imported on demand, so that the game starts sooner."""

from __future__ import annotations

from liarsdice.formats import is_link
from liarsdice.rules import RulesError
from liarsdice.ui.addresses import bare_address
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.extras import ExtrasMissingError
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.menu import MenuScreen
from liarsdice.ui.screens.notice import Fetching, refusal
from liarsdice.ui.words import Say


def open_address(context: Context, address: str) -> Screen:
    """The screen for a fragment, or one that says why there is none."""
    try:
        return _open(context, address)
    except ExtrasMissingError:
        return Fetching(context)
    except RefusedError as error:
        return refusal(context, error.reason)
    except RulesError as error:
        return refusal(context, Say(f"refused.rules.{error.fault.value}", word=error.word))


def _open(context: Context, address: str) -> Screen:
    word, _, rest = bare_address(address).partition("/")
    if is_link(address):
        from liarsdice.ui.screens.links import open_link as open_screen

        rest = address
    elif not word:
        return MenuScreen(context)
    elif word == "daily":
        from liarsdice.ui.screens.game import open_daily as open_screen
    elif word == "practice":
        from liarsdice.ui.screens.game import open_practice as open_screen
    elif word == "play":
        from liarsdice.ui.screens.game import open_free as open_screen
    elif word == "game":
        from liarsdice.ui.screens.game import open_stored as open_screen
    elif word == "help":
        from liarsdice.ui.screens.help import open_help as open_screen
    elif word == "lesson":
        from liarsdice.ui.screens.lesson import open_lesson as open_screen
    elif word == "table":
        from liarsdice.ui.screens.setup import open_setup as open_screen
    elif word == "live":
        context.extras.require()
        from liarsdice.ui.live.door import open_live as open_screen
    elif word == "analyse":
        context.extras.require()
        from liarsdice.ui.board.route import open_board as open_screen

        rest = address
    elif word == "cup":
        from liarsdice.ui.screens.cup import open_cup as open_screen
    elif word == "calendar":
        from liarsdice.ui.screens.calendar import open_calendar as open_screen
    elif word == "stats":
        from liarsdice.ui.screens.stats import open_stats as open_screen
    elif word == "settings":
        from liarsdice.ui.screens.settings import open_settings as open_screen
    elif word == "backup":
        from liarsdice.ui.screens.backup import open_backup as open_screen
    elif word == "open":
        from liarsdice.ui.screens.paste import open_paste as open_screen
    elif word == "invite":
        from liarsdice.ui.screens.invite import open_invite as open_screen
    elif word == "league":
        context.extras.require()
        from liarsdice.ui.league.screen import open_league as open_screen
    elif word == "ladder":
        context.extras.require()
        from liarsdice.ui.ladder.route import open_ladder as open_screen
    elif word == "compare":
        from liarsdice.ui.screens.compare import open_compare as open_screen
    elif word == "history":
        from liarsdice.ui.screens.replay import open_replay as open_screen
    elif word == "review":
        from liarsdice.ui.screens.review import open_review as open_screen
    elif word == "retry":
        context.extras.require()
        from liarsdice.ui.practice.retry import open_retry as open_screen
    elif word == "drills":
        context.extras.require()
        from liarsdice.ui.practice.menu import open_drills as open_screen
    elif word == "noticed":
        context.extras.require()
        from liarsdice.ui.noticed.screen import open_noticed as open_screen
    elif word == "five":
        context.extras.require()
        from liarsdice.ui.practice.five import open_five as open_screen
    else:
        raise RefusedError(Say("refused.address"))
    return open_screen(context, rest)
