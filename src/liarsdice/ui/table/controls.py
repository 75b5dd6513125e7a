"""A screen at which a person can move: the picker, the calls, and their keys."""

from __future__ import annotations

from liarsdice.engine import Match
from liarsdice.rules import FACES, Action, Call
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key, Press
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_ARROWS = {"ArrowUp": 1, "ArrowDown": -1, "ArrowRight": 1, "ArrowLeft": -1}
_LETTERS = {"l": "liar", "s": "exact", "c": "exact", "p": "pass", "h": "hint", "n": "next"}
_DIGITS = {f"{row}{face}": face for row in ("", "Digit", "Numpad") for face in FACES}


def letter(key: Key) -> str:
    """The Latin letter typed, or on a keyboard of another script the one at that position."""
    if len(key.key) == 1 and not key.key.isascii() and key.code.startswith("Key"):
        return key.code[3:].lower()
    return key.key.lower()


class Controls(Screen):
    """Turns presses and keys into calls of `act`, while there is a `picker`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.picker: Picker | None = None

    def act(self, action: Action) -> None:
        """Take a legal action."""
        raise NotImplementedError

    def shortcut(self, name: str, key: Key) -> None:
        """Press a control from the keyboard."""
        press = Press(name, gesture=key.gesture)
        if not key.held and self.context.guard.allows(press):
            self.press(press)

    def on_face(self, face: str) -> None:
        if self.picker:
            self.picker.choose_face(int(face))

    def on_step(self, step: str) -> None:
        if self.picker:
            self.picker.step_quantity(int(step))

    def on_bid(self, _: str) -> None:
        if self.picker and self.picker.bid:
            self.act(self.picker.bid)

    def on_liar(self, _: str) -> None:
        self._call(Call.LIAR)

    def on_exact(self, _: str) -> None:
        self._call(self.picker.view.exact_call if self.picker else None)

    def on_pass(self, _: str) -> None:
        self._call(Call.PASS)

    def _call(self, call: Call | None) -> None:
        if self.picker and call and call in self.picker.view.legal_calls():
            self.act(call)

    def key(self, key: Key) -> bool:
        picker, shortcuts = self.picker, self.context.settings.on("shortcuts")
        # By position first: AZERTY's digit row types & é ", and a keypad may type arrows.
        face = _DIGITS.get(key.code) or _DIGITS.get(key.key)
        if key.key == "Enter":
            if key.on_control:
                return False
            self.shortcut(self.default_control(), key)
        elif shortcuts and letter(key) in _LETTERS:
            self.shortcut(_LETTERS[letter(key)], key)
        elif picker and ((face and shortcuts) or key.key in _ARROWS):
            if face and shortcuts:
                picker.choose_face(face)
            elif key.key in ("ArrowUp", "ArrowDown"):
                picker.step_quantity(_ARROWS[key.key])
            else:
                picker.step_face(_ARROWS[key.key])
            # The Bid button's name is the bid, so a screen reader follows along.
            self.context.do(Focus("primary"))
        else:
            return False
        return True

    def lit_face(self) -> int | None:
        """The face for which the player's dice light up."""
        return self.picker.bid.face if self.picker and self.picker.bid else None

    def default_control(self) -> str:
        """What Enter presses."""
        if self.picker is None:
            return "next"
        return "pass" if self.picker.view.out_of_turn else "bid"

    def control_fields(self, match: Match) -> Fields:
        """For `parts/controls.html`. Every control keeps its place, whether or not it is usable."""
        picker = self.picker
        bid = picker.bid if picker else None
        calls = picker.view.legal_calls() if picker else ()
        passing = Call.PASS in calls
        exact = match.rules.exact_call
        label = Say("controls.bid", bid=bid) if bid else Say("controls.wait")
        if picker and not bid:
            label = Say("call.pass" if passing else "controls.no-bid")
        return {
            "idle": not picker,
            "asked": passing,
            "faces": [
                {
                    "pips": face,
                    "label": Say("controls.face", face=face),
                    "chosen": bool(bid and bid.face == face),
                    "barred": not (picker and face in picker.faces),
                }
                for face in FACES
            ],
            "picked": bid.quantity if bid else "",
            "no_fewer": not (picker and picker.stepped(-1)),
            "no_more": not (picker and picker.stepped(1)),
            "primary": "pass" if passing else "bid",
            "primary_label": label,
            "no_primary": not (bid or passing),
            "no_liar": Call.LIAR not in calls,
            "exact_label": exact and Say(f"call.{exact}"),
            "no_exact": match.now.exact_call not in calls,
        }
