"""Pass and play: house rules, and who sits in each seat."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import LEVELS, REGULARS, learns, supports
from liarsdice.games import MAX_NAME_LENGTH, Player, name_key, people, visible_name
from liarsdice.play.seats import has_learner
from liarsdice.rules import MAX_SEATS, MIN_SEATS, NotationError, Rules
from liarsdice.ui.bundles import PLAYERS
from liarsdice.ui.cast import level_name
from liarsdice.ui.choices import ChoiceFields
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.house_rules import may_choose, option_fields
from liarsdice.ui.messages import Focus, Go
from liarsdice.ui.named_rules import HOUSE, name_of
from liarsdice.ui.screen import Elsewhere, Handlers, Screen
from liarsdice.ui.words import Say, say

PERSON = "person"
_DEAL = "deal"
_BOTS = LEVELS | REGULARS
_FIRST_SEATS = (PERSON, PERSON, "medium")


class HolderFields(TypedDict):
    value: str
    holder: Say
    selected: bool
    barred: bool


class SeatRowFields(TypedDict):
    seat: int
    count: int
    label: Say
    holders: list[HolderFields]
    regulars: list[HolderFields]
    named: bool
    name: str
    placeholder: Say
    name_label: Say
    role: Say
    remove: Say
    needed: bool


class SetupFields(TypedDict):
    chooser: ChooserFields
    seats: list[SeatRowFields]
    shared_name: bool
    full: bool
    max_name: int
    groups: list[ChoiceFields]


def _stored_rules(spelling: str) -> Rules | None:
    """None also for a newer release's, which this one cannot play."""
    try:
        rules = Rules.parse(spelling)
    except NotationError:
        return None
    return rules if supports(rules) else None


class SetupScreen(Screen):
    """Every change is remembered at once, as the table for next time."""

    template = "pass_and_play/setup"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        setting = context.store.setting
        self._rules = _stored_rules(setting("table-rules") or "") or context.settings.preset
        self._chooser = Chooser(context, self._choose_rules)
        holders = (setting("table-seats") or "").split(",")
        sound = MIN_SEATS <= len(holders) <= MAX_SEATS and {*holders} <= {PERSON, *_BOTS}
        self._holders = holders if sound and PERSON in holders else list(_FIRST_SEATS)
        self._names = [setting(f"table-name-{seat}") or "" for seat in range(MAX_SEATS)]

    def title(self) -> Say:
        return say.ui.setup_title()

    def handlers(self) -> Handlers:
        return {
            **self._chooser.handlers(),
            "choose": self._choose_option,
            "holder": self._choose_holder,
            "name": self._rename,
            "add": lambda _: self._add_seat(),
            "remove": self._remove_seat,
            "start": lambda _: self._start(),
        }

    def _remember(self) -> None:
        store = self.context.store
        # Without rules of its own, the table follows the answer given on any screen.
        own = self._rules != self.context.settings.preset
        store.set_setting("table-rules", self._rules.stored_spelling() if own else "")
        store.set_setting("table-seats", ",".join(self._holders))
        for seat, name in enumerate(self._names):
            if visible_name(name) != (store.setting(f"table-name-{seat}") or ""):
                store.set_setting(f"table-name-{seat}", visible_name(name))

    def _only_person(self, seat: int) -> bool:
        return [s for s, holder in enumerate(self._holders) if holder == PERSON] == [seat]

    def _barred(self, seat: int, holder: str) -> bool:
        """Somebody must play, and a regular has one seat."""
        elsewhere = holder in REGULARS and holder in self._holders and self._holders[seat] != holder
        return elsewhere or (self._only_person(seat) and holder != PERSON)

    def _choose_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._remember()

    def _choose_option(self, setting: str) -> None:
        option, _, value = setting.partition("=")
        if may_choose(self._in_force, len(self._holders), option, value):
            # A rule that waits for a third seat is kept, unless this choice leaves it no room.
            room = may_choose(self._rules, MAX_SEATS, option, value)
            self._rules = (self._rules if room else self._in_force).changed({option: value})
            self._remember()

    def _choose_holder(self, setting: str) -> None:
        seat, _, holder = setting.partition("=")
        if not self._barred(int(seat), holder):
            self._holders[int(seat)] = holder
            self._remember()

    def _rename(self, setting: str) -> None:
        seat, _, name = setting.partition("=")
        self._names[int(seat)] = name
        self._remember()

    def _add_seat(self) -> None:
        if len(self._holders) < MAX_SEATS:
            holder = self._holders[-1]
            if holder in REGULARS:
                holder = next(name for name in REGULARS if name not in self._holders)
            self._holders.append(holder)
            self.context.do(Focus(f"holder-{len(self._holders) - 1}"))
            self._remember()

    def _remove_seat(self, seat: str) -> None:
        if len(self._holders) > MIN_SEATS and not self._only_person(int(seat)):
            del self._holders[int(seat)], self._names[int(seat)]
            self._names.append("")
            self.context.do(Focus("add-seat"))
            self._remember()

    @property
    def _in_force(self) -> Rules:
        """Without the house rules that need more seats. Named rules say how two play them."""
        rules, plain, seats = self._rules, Rules().settings(), len(self._holders)
        if name_of(rules) != HOUSE:
            return rules
        chosen = rules.settings().items()
        return rules.changed({o: plain[o] for o, v in chosen if not rules.allows(o, v, seats)})

    def _players(self) -> tuple[Player, ...]:
        players = tuple(
            Player(name=visible_name(name)) if holder == PERSON else Player(_BOTS[holder])
            for holder, name in zip(self._holders, self._names, strict=False)
        )
        alone = len(people(players)) == 1
        return tuple(Player(player.bot) for player in players) if alone else players

    def deal(self) -> str:
        """Begin the game, and return its address."""
        return self.context.lobby.table(self._in_force, self._players())

    def _start(self) -> None:
        # What a learner knows is worked out at the deal, by code that an address can wait for.
        waits = has_learner(self._players()) and not self.context.bundles.has(PLAYERS)
        self.context.do(Go(f"table/{_DEAL}" if waits else self.deal()))

    def _holder_fields(self, seat: int, value: str) -> HolderFields:
        return {
            "value": value,
            "holder": say.pass_and_play.level_person() if value == PERSON else level_name(value),
            "selected": value == self._holders[seat],
            "barred": self._barred(seat, value),
        }

    def _seat_fields(self, seat: int, holder: str) -> SeatRowFields:
        last = self._only_person(seat)
        role = say.pass_and_play.regular() if holder in REGULARS else say.pass_and_play.computer()
        if learns(holder):
            role = say.pass_and_play.learner()
        return {
            "seat": seat,
            "count": len(self._holders),
            "label": say.pass_and_play.seat(number=seat + 1),
            "holders": [self._holder_fields(seat, value) for value in (PERSON, *LEVELS)],
            "regulars": [self._holder_fields(seat, value) for value in REGULARS],
            "named": holder == PERSON and not last,
            "name": self._names[seat],
            "placeholder": say.ui.player(number=seat + 1),
            "name_label": say.pass_and_play.name(number=seat + 1),
            "role": say.ui.you() if last else role,
            "remove": say.pass_and_play.remove(number=seat + 1),
            "needed": last or len(self._holders) == MIN_SEATS,
        }

    def fields(self) -> SetupFields:
        seats = zip(self._holders, map(visible_name, self._names), strict=False)
        names = [name_key(name) for holder, name in seats if holder == PERSON and name]
        return {
            "shared_name": len(set(names)) < len(names),
            "chooser": self._chooser.fields(self._rules),
            "seats": [self._seat_fields(*seat) for seat in enumerate(self._holders)],
            "full": len(self._holders) == MAX_SEATS,
            "max_name": MAX_NAME_LENGTH,
            "groups": option_fields(self._in_force, len(self._holders)),
        }


class UnratedScreen(SetupScreen):
    """A game against a regular. It is not remembered, so the table for pass and play stays."""

    def __init__(self, context: Context, regular: str) -> None:
        super().__init__(context)
        self._rules, self._holders = context.settings.preset, [PERSON, regular]
        self._names = [""] * MAX_SEATS

    def title(self) -> Say:
        return say.pass_and_play.unrated()

    def _remember(self) -> None:
        pass


def open_setup(context: Context, text: str) -> Screen:
    """`#table`, `#table/deal` for the game that it is set up for, or `#table/REGULAR`."""
    if text in REGULARS:
        context.bundles.require(PLAYERS)  # So that the deal need not wait for them.
        return UnratedScreen(context, text)
    screen = SetupScreen(context)
    if text != _DEAL:
        return screen
    context.bundles.require(PLAYERS)
    return Elsewhere(context, screen.deal())
