"""The ladder's addresses."""

from liarsdice.play.ladder import STEPS, step_address, steps_won
from liarsdice.rules import PRESETS
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.ladder.screen import LadderScreen
from liarsdice.ui.naming import step_name
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.game import game_screen
from liarsdice.ui.screens.notice import Notice, WayFields
from liarsdice.ui.words import Say

TO_LADDER: WayFields = {"label": Say("ladder.see"), "address": "ladder"}


def open_ladder(context: Context, text: str) -> Screen:
    """`#ladder`, `#ladder/STEP` under the rules chosen on the menu, or `#ladder/STEP/PRESET`."""
    if not text:
        return LadderScreen(context)
    step, _, preset = text.partition("/")
    if step not in STEPS or (preset and preset not in PRESETS):
        raise RefusedError(Say("refused.address"))
    if STEPS.index(step) > (won := steps_won(context.store)):
        name = step_name(STEPS[won])
        way: WayFields = {"label": Say("menu.duel", name=name), "address": step_address(STEPS[won])}
        return Notice(context, Say("ladder.shut"), Say("ladder.first", name=name), way, TO_LADDER)
    rules = PRESETS[preset] if preset else context.settings.preset
    return game_screen(context, context.lobby.ladder(step, rules))
