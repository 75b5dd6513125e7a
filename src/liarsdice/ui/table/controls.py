"""The controls with which a person moves: the picker, the calls, and their keys."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypedDict

from liarsdice.rules import FACES, Action, Bid, Call, Round, Suit, price
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key, Press
from liarsdice.ui.screen import Handlers
from liarsdice.ui.table.narration import stock_name
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.words import Say, Words, say

LETTERS = {
    "l": "liar",
    "s": "exact",
    "c": "exact",
    "d": "double",
    "p": "pass",
    "h": "hint",
    "n": "next",
    "t": "read",
    "m": "mute",
    "z": "zhai",
}
"""The control that each key presses, where the screen has it. A language may add its own."""
_ARROWS = {"ArrowUp": 1, "ArrowDown": -1, "ArrowRight": 1, "ArrowLeft": -1}
_DIGITS = {f"{row}{face}": face for row in ("", "Digit", "Numpad") for face in FACES}


class FaceFields(TypedDict):
    pips: int
    label: Say
    chosen: bool
    barred: bool


class ZhaiFields(TypedDict):
    on: bool
    stuck: bool


class DoubleFields(TypedDict):
    double_label: Say
    stake: Say
    no_double: bool


class ControlFields(TypedDict):
    """For `ui/picker.html` and `ui/calls.html`."""

    asked: Say | None
    faces: list[FaceFields]
    switch: ZhaiFields | None
    picked: int | str
    no_fewer: bool
    no_more: bool
    bid_label: Say
    no_bid: bool
    no_liar: bool
    exact_label: Say | None
    no_exact: bool
    double: DoubleFields | None


class Controls:
    """Turns presses and keys into legal actions for `act`, while there is a `picker`."""

    def __init__(
        self, context: Context, act: Callable[[Action], None], press: Callable[[Press], None]
    ) -> None:
        self._context, self._act, self._press = context, act, press
        self.picker: Picker | None = None

    @property
    def draft(self) -> Bid | None:
        """The bid being composed."""
        return self.picker.bid if self.picker else None

    @property
    def suit(self) -> Suit | None:
        """What counts for it."""
        return self.draft.suit if self.draft else None

    def handlers(self) -> Handlers:
        return {
            "face": lambda face: self.picker.choose_face(int(face)) if self.picker else None,
            "step": lambda step: self.picker.step_quantity(int(step)) if self.picker else None,
            "zhai": lambda _: self.picker.switch() if self.picker else None,
            "bid": lambda _: self._take(self.draft),
            "liar": lambda _: self._take(Call.LIAR),
            "exact": lambda _: self._take(self.picker.view.exact_call if self.picker else None),
            "double": lambda _: self._take(Call.DOUBLE),
            "pass": lambda _: self._take(Call.PASS),
        }

    def _take(self, action: Action | None) -> None:
        if self.picker and action and action in self.picker.view.legal_actions():
            self._act(action)

    def key(self, key: Key, primary: str) -> bool:
        """Returns whether the key meant something. Enter presses the control named `primary`."""
        picker, shortcuts = self.picker, self._context.settings.on("shortcuts")
        # By position first: AZERTY's digit row types & é ", and a keypad may type arrows.
        face = shortcuts and (_DIGITS.get(key.code) or _DIGITS.get(key.key))
        control = shortcuts and letters(self._context.words).get(_letter(key))
        zhai = control == "zhai" and picker and picker.view.ones.has_zhai
        if key.key == "Enter" and not key.on_control:
            self._shortcut(primary, key)
        elif control and control != "zhai":
            self._shortcut(control, key)
        elif picker and (face or zhai or key.key in _ARROWS):
            if face:
                picker.choose_face(face)
            elif zhai:
                if not key.held:
                    picker.switch()
            elif key.key in ("ArrowUp", "ArrowDown"):
                picker.step_quantity(_ARROWS[key.key])
            else:
                picker.step_face(_ARROWS[key.key])
            # The Bid button's name is the bid, so a screen reader follows along.
            self._context.do(Focus("primary"))
        else:
            return False
        return True

    @property
    def primary(self) -> str:
        """The gold button."""
        if self.picker is None:
            return "next"
        return "pass" if self.picker.view.out_of_turn else "bid"

    def _shortcut(self, name: str, key: Key) -> None:
        press = Press(name, gesture=key.gesture)
        if not key.held and self._context.guard.allows(press):
            self._press(press)

    def fields(self, now: Round) -> ControlFields:
        """Every control keeps its place, whether or not it is usable."""
        picker, bid, exact = self.picker, self.draft, now.rules.exact_call
        calls = picker.view.legal_calls() if picker else ()
        idle_label = say.table.controls_no_bid() if picker else say.table.controls_wait()
        return {
            "asked": _asked(calls),
            "faces": [
                {
                    "pips": face,
                    "label": say.table.controls_face(face=face),
                    "chosen": bool(bid and face == bid.face),
                    "barred": not (picker and face in picker.faces),
                }
                for face in FACES
            ],
            "switch": self._switch() if now.ones.has_zhai else None,
            "picked": bid.quantity if bid else "",
            "no_fewer": not (picker and picker.stepped(-1)),
            "no_more": not (picker and picker.stepped(1)),
            "bid_label": say.table.controls_bid(bid=bid) if bid else idle_label,
            "no_bid": not bid,
            "no_liar": Call.LIAR not in calls,
            "exact_label": exact and say.ui.call(call=exact.value),
            "no_exact": now.exact_call not in calls,
            "double": _double(now, calls) if now.second_call is Call.DOUBLE else None,
        }

    def _switch(self) -> ZhaiFields:
        picker = self.picker
        return {"on": bool(picker and picker.zhai), "stuck": not (picker and picker.switched())}


def _asked(calls: tuple[Call, ...]) -> Say | None:
    if Call.PASS not in calls:
        return None
    if Call.LIAR in calls:
        return say.table.controls_asked()
    return say.table.controls_asked_exact(call=calls[0].value)


def _double(now: Round, calls: tuple[Call, ...]) -> DoubleFields:
    return {
        "double_label": say.ui.call(call=Call.DOUBLE.value),
        "stake": stock_name(now.rules, price(now.rules, Call.DOUBLE, 0).caller),
        "no_double": Call.DOUBLE not in calls,
    }


def letters(words: Words) -> dict[str, str]:
    """The English keys, and those that the language shows in its help."""
    return LETTERS | {
        letter.lower(): control
        for control in LETTERS.values()
        for letter in re.findall("[A-Z]", words(say.table.letters(control=control)))
    }


def _letter(key: Key) -> str:
    """The Latin letter typed. With an IME or another script, it is the one at that position."""
    other = key.key == "Process" or (len(key.key) == 1 and not key.key.isascii())
    if other and key.code.startswith("Key"):
        return key.code[3:].lower()
    return key.key.lower()
