"""Just a cup: the player's own dice at a real table, with no link and no network."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.cup.cup import Cup
from liarsdice.features.cup.setting import read_cup, write_cup
from liarsdice.rules import FACES, Bid, Ones, Rules
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Command, Hold, Shake
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.controls import FaceFields
from liarsdice.ui.table.narration import stake_of, stock_name
from liarsdice.ui.table.pieces import DieFields, dice_fields
from liarsdice.ui.words import Say, say

_SETTING = "cup"
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
_HOLD_MS = 250
"""A finger that leaves sooner has tapped, and a tap shows nobody the dice."""


class HandFields(TypedDict):
    dice: list[DieFields]
    label: Say


class CountingFields(TypedDict):
    faces: list[FaceFields]
    counted: Say
    wild: bool
    wild_label: Say


class CupFields(TypedDict):
    hand: HandFields | None
    counting: CountingFields | None
    prompt: Say
    history: list[Say]
    next_roll: Say | str
    holds: Say
    drop: Say
    regain: Say
    new: Say
    chooser: ChooserFields
    rolls: int
    fresh: bool
    moment: str
    no_dice: bool
    lift: Say
    no_tap: bool
    no_roll: bool
    full: bool


def _has_wilds(rules: Rules) -> bool:
    return rules.ones.counts_as(1, FACES[-1])


class CupScreen(Screen):
    template = "cup/cup"
    stays_awake = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cup = Cup()
        self._chooser = Chooser(context, lambda _: context.settings.forget("cup-wild"))
        self._holding = self._peeking = False
        self._face: int | None = None

    def title(self) -> Say:
        return say.ui.cup_title()

    def shown_rules(self) -> Rules:
        return self.context.settings.preset

    @property
    def _stock(self) -> int:
        return self._cup.stock(self.shown_rules())

    @property
    def _wild(self) -> bool:
        """As the rules have it, until the player says otherwise for a round or for good."""
        settings = self.context.settings
        return settings.on("cup-wild") if settings.has("cup-wild") else _has_wilds(settings.preset)

    def _set_wild(self, wild: bool) -> None:
        """Only a departure from the rules is kept, since another screen may change those."""
        settings = self.context.settings
        if wild == _has_wilds(settings.preset):
            settings.forget("cup-wild")
        else:
            settings["cup-wild"] = "on" if wild else "off"

    def enter(self) -> None:
        self.context.do(Command.FEEL_SHAKES)
        self.refresh()

    def refresh(self) -> None:
        self._cup = read_cup(self.context.store.setting(_SETTING) or "")
        self.later.cancel()
        if self._holding and not self._peeking:
            self.later.after(_HOLD_MS, self._peek)
        if self._cup.rolls and (age := self._age()) < _HOUR:
            self.later.after(1000 * (1 if age < _MINUTE else _MINUTE - age % _MINUTE), self.refresh)

    def handlers(self) -> Handlers:
        return {
            **self._chooser.handlers(),
            "roll": lambda _: self._roll(),
            "peek": lambda _: self._tap(),
            "lift": lambda _: self._lift(),
            "face": self._choose_face,
            "wild": lambda _: self._set_wild(not self._wild),
            "more": lambda more: self._resize(int(more)),
            "new": lambda _: self._resize(self.shown_rules().full_stock - self._stock),
        }

    def sensed(self, message: Hold | Shake) -> None:
        if isinstance(message, Shake):
            self._roll()
        else:
            self._holding, self._peeking = message.down, False
            self.refresh()

    def _peek(self) -> None:
        self._peeking = True

    def _keep(self, cup: Cup) -> None:
        self.context.store.set_setting(_SETTING, write_cup(cup))
        self.context.announcements.clear()
        self.refresh()

    def _resize(self, more: int) -> None:
        self._keep(self._cup.with_more(self.shown_rules(), more))
        self.context.announce(self._next_roll() or "")

    def _roll(self) -> None:
        if self._stock:
            context, self._face = self.context, None
            seed, now = context.device.token(), int(context.device.clock.now())
            self._keep(self._cup.rolled(self.shown_rules(), seed, now))
            context.sound("rattle")
            context.announce(say.cup.rolls(n=self._cup.rolls))
            # An iPhone reports shakes only if asked to during a tap.
            context.do(Command.ASK_FOR_SHAKES)

    def _tap(self) -> None:
        """Only an empty cup rolls at a tap, so that a peek never does."""
        if self._cup.dice:
            self.context.announce(self._hand_label())
        else:
            self._roll()

    def _lift(self) -> None:
        """Or put it down again."""
        self._face = None
        self._keep(self._cup._replace(lifted=not self._cup.lifted))
        self.context.announce(self._hand_label() if self._cup.lifted else say.cup.is_down())

    def _choose_face(self, face: str) -> None:
        self._face = int(face)

    def _age(self) -> int:
        return max(int(self.context.device.clock.now()) - self._cup.rolled_at, 0)

    def _next_roll(self) -> Say | None:
        """What the next roll has, if that is not what the cup holds."""
        dice, size = self._cup.dice, self.shown_rules().dice_with(self._stock)
        if not dice or len(dice) == size:
            return None
        return say.cup.next_roll(n=size) if size else say.cup.no_next_roll()

    def _hand_label(self) -> Say:
        return say.table.read_hand(dice=self._cup.dice)

    def fields(self) -> CupFields:
        cup, rules, stock = self._cup, self.shown_rules(), self._stock
        kind = stake_of(rules)
        ones = Ones.WILD if self._wild else Ones.PLAIN
        hand: HandFields = {
            "dice": dice_fields(cup.dice, self._face, ones),
            "label": self._hand_label(),
        }
        state = "down" if cup.dice else "unrolled" if stock else "out"
        return {
            "hand": hand if cup.dice and (cup.lifted or self._peeking) else None,
            "counting": self._counting(ones) if cup.lifted else None,
            "prompt": say.cup.prompt(state=state),
            "history": [say.cup.rolls(n=cup.rolls), self._ago()] if cup.dice else [],
            "next_roll": self._next_roll() or "",
            "holds": stock_name(rules, stock),
            "drop": say.cup.drop(stock=kind),
            "regain": say.cup.regain(stock=kind),
            "new": say.cup.new(stock=kind),
            "chooser": self._chooser.fields(rules),
            "rolls": cup.rolls,
            "fresh": bool(cup.dice) and self._age() < 2,
            "moment": f"{cup.rolls}/{cup.lifted}",
            "no_dice": not cup.dice,
            "lift": say.cup.lower() if cup.lifted else say.cup.lift(),
            "no_tap": state == "out",
            "no_roll": not stock,
            "full": stock == rules.full_stock,
        }

    def _ago(self) -> Say:
        age = self._age()
        units = ((_DAY, "days"), (_HOUR, "hours"), (_MINUTE, "minutes"))
        size, unit = next((unit for unit in units if age >= unit[0]), (1, "seconds"))
        return say.cup.ago(unit=unit, n=age // size)

    def _counting(self, ones: Ones) -> CountingFields:
        counted = say.cup.choose()
        if self._face and (count := ones.count(self._cup.dice, self._face)):
            counted = say.cup.counted(found=Bid(count, self._face))
        elif self._face:
            counted = say.cup.none(face=self._face)
        faces: list[FaceFields] = [
            {
                "pips": face,
                "label": say.table.controls_face(face=face),
                "chosen": face == self._face,
                "barred": False,
            }
            for face in FACES
        ]
        return {
            "faces": faces,
            "counted": counted,
            "wild": self._wild,
            "wild_label": say.cup.wild(face=1),
        }


def open_cup(context: Context, text: str) -> Screen:
    """`#cup`."""
    return CupScreen(context)
