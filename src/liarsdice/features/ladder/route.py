"""The ladder's addresses."""

from liarsdice.features.ladder.public.steps import STEPS, step_address, step_game, steps_won
from liarsdice.features.ladder.screen import LadderScreen
from liarsdice.ui.bundles import PLAYERS
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.naming import step_name
from liarsdice.ui.notice import Notice, WayFields
from liarsdice.ui.screen import Elsewhere, Screen
from liarsdice.ui.words import say

TO_LADDER: WayFields = {"label": say.ladder.see(), "address": "ladder"}


def open_ladder(context: Context, text: str) -> Screen:
    """`#ladder`, `#ladder/STEP` under the rules chosen there, or `#ladder/STEP/NAME`."""
    if not text:
        return LadderScreen(context)
    step, _, preset = text.partition("/")
    if step not in STEPS or (preset and preset not in NAMED):
        raise RefusedError(say.ui.refused_address())
    if STEPS.index(step) > (won := steps_won(context.store)):
        name = step_name(STEPS[won])
        way: WayFields = {
            "label": say.ladder_public.menu_duel(name=name),
            "address": step_address(STEPS[won]),
        }
        return Notice(context, say.ladder.shut(), say.ladder.first(name=name), way, TO_LADDER)
    context.bundles.require(PLAYERS)  # What a learner knows is worked out at the deal.
    rules = NAMED[preset] if preset else context.settings.preset
    return Elsewhere(context, step_game(context.lobby, step, rules))
