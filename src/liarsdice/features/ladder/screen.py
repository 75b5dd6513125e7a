"""Where an opponent is chosen: the rules, the levels, and the ladder with the player's rating."""

from __future__ import annotations

from collections import Counter
from typing import TypedDict

from liarsdice.bots import REGULARS, learns
from liarsdice.features.ladder.levels import LevelFields, levels
from liarsdice.features.ladder.public.steps import (
    STEPS,
    highest_step,
    step_address,
    step_after,
    step_players,
    steps_under_way,
)
from liarsdice.features.ladder.rated import Rated, read_rated
from liarsdice.features.ladder.rating_panel import RatingFields, rating_change, rating_fields
from liarsdice.features.ladder.ratings import rate
from liarsdice.games import FINAL, Save, step_of
from liarsdice.rating import RATINGS, START, Rating
from liarsdice.rules import MIN_SEATS, Round, Rules
from liarsdice.ui.cast import style
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.naming import step_name
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.waiting import Discarding, WaitingFields, game_fields
from liarsdice.ui.words import Say, say


class PortraitFields(TypedDict):
    portrait: str
    mood: str


class PlayFields(TypedDict):
    address: str
    verb: Say
    action: Say
    look: str


class RungFields(TypedDict):
    step: str
    state: str
    portraits: list[PortraitFields]
    name: Say
    strength: Say | None
    about: Say
    remembers: bool
    record: Say | None
    beaten: bool
    play: PlayFields | None
    game: WaitingFields | None


class LadderFields(TypedDict):
    ready: bool
    """False until the results have been read, which takes a moment if there are years of them."""
    summary: Say
    standing: Say | None
    """On a phone, the rating's panel is below all the steps."""
    rungs: list[RungFields]
    chooser: ChooserFields
    levels: list[LevelFields]
    no_calza: bool
    learners: Say
    unrated: str
    """The regular who is seated at first for a game that is not rated."""
    rating: RatingFields
    discarding: WaitingFields | None


def step_action(step: str, doing: str) -> Say:
    """The name of a link to a step: to `begin`, `resume` or play it `again`, or as the `next`."""
    if step == FINAL:
        return say.ladder.final_action(doing=doing)
    return say.ladder.duel_action(doing=doing, name=step_name(step))


class LadderScreen(Screen):
    template = "ladder/ladder"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games: dict[str, Save] = {}
        self._discarding = Discarding(context, self._give_up)
        self._chooser = Chooser(context, lambda _: self.refresh())
        self._rated: list[Rated] | None = None
        self._history: list[Rating] = [START]
        self._record: Counter[tuple[str, bool]] = Counter()
        self._given_up = ""
        self._fields: LadderFields

    def title(self) -> Say:
        return say.ui.opponents_title()

    def enter(self) -> None:
        self._lay_out(0)
        self.refresh()

    def refresh(self) -> None:
        self._games = self.context.lobby.under_way()
        self.later.cancel()
        self.later.hurry(self._read(), self._lay_out)

    def _read(self) -> Job[int]:
        """Bring the rating up to date, and return how many steps are won."""
        games = yield from read_rated(self.context.store)
        yield 0.0
        if games != self._rated:
            history = yield from rate(games)
            outcomes = Counter((game.players, game.place == 1) for game in games)
            self._rated, self._history, self._record = games, history, Counter()
            for (players, won), times in outcomes.items():
                self._record[step_of(players), won] += times
        yield 1.0
        return highest_step(step for step, won in self._record if won)

    def _lay_out(self, won: int) -> None:
        context, record, history = self.context, self._record, self._history
        slots, rules = steps_under_way(self._games), context.settings.preset
        learners = tuple(step_name(name) for name in REGULARS if learns(name))
        standing = say.ladder.standing(rating=round(history[-1].value)) if history[1:] else None
        if (
            self._rated
            and self._rated[-1].id == self._given_up
            and len(self._rated[-1].players) == 2
        ):
            standing, self._given_up = rating_change(history), ""
            context.announce(standing)
        self._fields = {
            "ready": self._rated is not None,
            "standing": standing,
            "summary": say.ladder.climbed() if won == len(STEPS) else say.ladder.about(),
            "rungs": [
                self._rung(step, won, record[step, True], record[step, False], slots.get(step))
                for step in STEPS
            ],
            "chooser": self._chooser.fields(rules),
            "levels": levels(rules, self._games),
            "no_calza": _lost_in_a_duel(rules),
            "learners": say.ladder.learners(names=learners),
            "unrated": STEPS[min(won, len(REGULARS) - 1)],
            "rating": rating_fields(history),
            "discarding": None,
        }

    def _rung(self, step: str, won: int, wins: int, losses: int, slot: str | None) -> RungFields:
        number, name, final = STEPS.index(step), step_name(step), step == FINAL
        opponents = step_players(step)[1:]
        names = tuple(step_name(player.level) for player in opponents)
        state = "won" if number < won else "open" if number == won or slot else "shut"
        doing = "resume" if slot else "again" if wins + losses else "begin"
        play: PlayFields = {
            "address": slot or step_address(step),
            "verb": say.ladder.verb(doing=doing),
            "action": step_action(step, doing),
            "look": "brass" if step == step_after(won) else "",
        }
        return {
            "step": step,
            "state": state,
            "portraits": [
                {"portrait": player.level, "mood": "sore" if number < won else "calm"}
                for player in opponents
            ],
            "name": name,
            "strength": None if final else say.ladder.rated(rating=RATINGS[REGULARS[step]]),
            "about": say.ladder.about_final(names=names) if final else style(step),
            "remembers": not final and learns(step),
            "record": say.ladder.record(wins=wins, losses=losses) if wins + losses else None,
            "beaten": number < won,
            "play": None if state == "shut" else play,
            "game": self._under_way(slot) if slot else None,
        }

    def _under_way(self, slot: str) -> WaitingFields:
        save = self._games[slot]
        rules, number = rules_name(save.game.record.rules), save.shown.reveals + 1
        progress = say.ladder.under_way(number=number, rules=rules)
        return {**game_fields(self.context, slot, save), "progress": progress}

    def handlers(self) -> Handlers:
        return self._chooser.handlers() | self._discarding.handlers()

    def _give_up(self, slot: str) -> None:
        self._given_up = self._games[slot].game.id
        self.context.lobby.give_up(slot, self._given_up)
        self.refresh()

    def fields(self) -> LadderFields:
        games = (rung["game"] for rung in self._fields["rungs"] if rung["game"])
        return {**self._fields, "discarding": self._discarding.fields(games)}


def _lost_in_a_duel(rules: Rules) -> bool:
    """Whether the rules promise a call that two players do not have."""
    return Round(rules, rules.starting_counts(MIN_SEATS)).exact_call is not rules.exact_call
