"""A table at which a game is played: turns, computer players' pauses, reveals and the hint."""

from __future__ import annotations

from liarsdice.play import Mark, Sitting, mark
from liarsdice.rules import Action, Call, Reveal
from liarsdice.ui.context import Context
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Command, Key, Press
from liarsdice.ui.table import timing
from liarsdice.ui.table.controls import Controls, letter
from liarsdice.ui.table.felt import Felt
from liarsdice.ui.table.hint import hint_rows, tell_hint
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.table.telling import read_out, tell_choice, tell_move, tell_reveal, tell_round
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class LiveTable(Controls):
    """Runs a `Sitting`. Subclasses say where it is kept, and what follows its end."""

    template = "table"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        self.motion: str | None = None
        self.hinting = False
        self._skips = 0
        self.sit(sitting)

    def sit(self, sitting: Sitting) -> None:
        """Take up a game where it stands, with every person's cup down if several share it."""
        self.sitting, self.cast = sitting, self.context.cast(sitting.game.players)
        self._log = Log(self.cast, self.context.words)
        self.anchor = self.cast.people[0]
        self.viewer = self.cast.you
        self.context.announcements = []
        if sitting.match.moves:
            self._settle()
        else:
            self._deal()

    def commit(self, sitting: Sitting) -> bool:
        """Make `sitting` the game's new state; False if it came too late for that."""
        self.sitting = sitting
        return True

    def finish(self) -> None:
        """The game is over."""
        raise NotImplementedError

    def coach(self) -> Say | None:
        """Advice to stand beside the hint."""
        return None

    # The flow of a round.

    def _deal(self) -> None:
        self.context.announce(tell_round(self.cast, self.sitting.match, self.viewer))
        self.context.sound("rattle")
        self._animate("deal", timing.DEAL, [("thud", timing.CUPS_LAND)])

    def _lift_cups(self, reveal: Reveal) -> None:
        self.context.announce(tell_reveal(self.cast, reveal, self.sitting.match.rules))
        self.context.sound("call")
        when = timing.RevealTiming(reveal)
        ticks = [("tick", when.tick(n)) for n in range(reveal.count)]
        self._animate("reveal", when.end, [*ticks, (self._verdict_sound(reveal), when.verdict)])

    def _verdict_sound(self, reveal: Reveal) -> str:
        return (Mark.WATCHED if self.cast.you is None else mark(reveal, self.cast.you)).value

    def _animate(self, motion: str, length: int, sounds: list[tuple[str, int]]) -> None:
        slowness = 0 if self.context.device.reduced_motion else self.context.settings.slowness
        for name, at in sounds if slowness else sounds[-1:]:
            self.context.sound(name, round(at * slowness))
        self._settle(motion if slowness else None)
        if slowness:
            self.wait(length * slowness, "motion")

    def after_motion(self) -> None:
        self._settle()

    def _skip_motion(self) -> bool:
        if self.motion is None:
            return False
        self.context.do(Command.HUSH)
        self._skips += 1
        if reveal := self.sitting.reveal:
            self.context.sound(self._verdict_sound(reveal))
        self._settle()
        return True

    def _settle(self, motion: str | None = None) -> None:
        """Work out who is waited for now, and wait for them."""
        sitting, seat = self.sitting, self.sitting.turn
        self.turn += 1
        self.motion, self.picker, self.hinting = motion, None, False
        self.phase = "reveal" if sitting.reveal else "waiting"
        if sitting.over:
            self.finish()
            return
        if seat in self.cast.people:
            self.anchor = seat
        if seat is not None and not motion:
            if sitting.computer:
                self.await_computer()
            else:
                self._ask(seat)

    def await_computer(self) -> None:
        """Give the computer player to move a moment to think."""
        pause = timing.thinking(len(self.sitting.match.now.bids))
        if self.sitting.match.now.out_of_turn:
            pause //= 3
        self.wait(pause * self.context.settings.slowness, "thinking")

    def _ask(self, seat: int) -> None:
        if seat != self.viewer:
            self.phase = "handover"
            self.context.announce(self._handover()["prompt"])
            return
        self.phase, self.picker = "your-turn", Picker(self.sitting.match.view())
        self.hinting = self.sitting.hinted
        self.context.announce(Say("turn.call" if self.picker.view.out_of_turn else "turn.yours"))

    def _handover(self) -> Fields:
        now, name = self.sitting.match.now, self.cast.name(self.anchor)
        kind = "ask" if now.out_of_turn else "give"
        return {
            "prompt": Say(f"handover.{kind}", name=name, bid=now.standing),
            "note": Say(f"handover.{kind}.note"),
            "may_pass": now.out_of_turn,
        }

    def after_thinking(self) -> None:
        self._moved(self.sitting.let_computer_play())

    def act(self, action: Action) -> None:
        self._moved(self.sitting.play(action))

    def _moved(self, sitting: Sitting) -> None:
        if not self.commit(sitting):
            return
        if not self._alone():
            # The cup goes back down, and with it whatever was read aloud about its dice.
            self.viewer, self.context.announcements = None, []
        move = sitting.match.moves[-1]
        if move.action is not Call.PASS:
            self.context.announce(tell_move(self.cast, move))
        if sitting.reveal:
            self._lift_cups(sitting.reveal)
            return
        if move.action is not Call.PASS:
            self.context.sound("bid")
        self._settle()

    def _alone(self) -> bool:
        """Whether the viewer has no other person left to hide their dice from."""
        hands = self.sitting.match.hands
        return self.cast.solo or [s for s in self.cast.people if hands[s]] == [self.viewer]

    # What the player can do.

    def press(self, press: Press) -> None:
        skipped = not (press.gesture and press.gesture.double) and self._skip_motion()
        if not (skipped and press.name == "next"):
            super().press(press)

    def care(self) -> Care:
        return Care.SCRIPT if self.context.device.scripted and self.cast.solo else Care.TABLE

    def key(self, key: Key) -> bool:
        if key.key in ("Escape", "Tab", "Shift"):
            if key.key == "Escape" and self.hinting:
                self.hinting = False
                return True
            return not key.held and self._skip_motion() and key.key == "Escape"
        if not key.held and self._skip_motion():
            self.context.guard.allows(Press("", gesture=key.gesture))
            return len(key.key) == 1 or key.key == "Enter"
        extra = {"t": "read", "m": "mute"}.get(letter(key))
        if extra and self.context.settings.on("shortcuts"):
            self.shortcut(extra, key)
            return True
        return super().key(key)

    def default_control(self) -> str:
        return "show" if self.phase == "handover" else super().default_control()

    def on_next(self, _: str) -> None:
        if self.sitting.reveal and self.commit(self.sitting.dismiss()):
            if self.sitting.over:
                self._settle()
            else:
                self._deal()

    def on_show(self, _: str) -> None:
        if self.phase == "handover":
            self.viewer = self.anchor
            self.context.announce(tell_choice(self.cast, self.sitting.match, self.viewer))
            self._settle()

    def on_pass(self, _: str) -> None:
        # Declining to call needs no look at the dice.
        if self.phase in ("handover", "your-turn") and self.sitting.match.now.out_of_turn:
            self.act(Call.PASS)

    def on_hint(self, _: str) -> None:
        if self.hinting:
            self.hinting = False
        else:
            self.open_hint()

    def open_hint(self) -> None:
        """Show the hint, with the coach if there is one, and count it."""
        if self.picker and self.commit(self.sitting.take_hint(coach=self.coach() is not None)):
            self.hinting = True
            advice = self.coach()
            rows = hint_rows(self.picker.view, self.picker.bid)
            self.context.announce([*tell_hint(rows), advice or ""])

    def on_read(self, _: str) -> None:
        if reveal := self.sitting.reveal:
            self.context.announce(tell_reveal(self.cast, reveal, self.sitting.match.rules))
        else:
            self.context.announce(read_out(self.cast, self.sitting.match, self.viewer))

    def on_mute(self, _: str) -> None:
        self.context.settings.flip("sound")
        self.context.do(Command.HUSH)

    def fields(self) -> Fields:
        match, picker, settings = self.sitting.match, self.picker, self.context.settings
        felt = Felt(
            match,
            self.cast,
            self.anchor,
            open_seats=() if self.viewer is None else (self.viewer,),
            reveal=self.sitting.reveal,
            lit_face=self.lit_face(),
            chatty=settings.on("chatter"),
        )
        hint = None
        if picker and self.hinting:
            advice = self.coach() if self.sitting.game.coached else None
            hint = {"rows": hint_rows(picker.view, picker.bid), "coach": advice}
        handover = self._handover() if self.phase == "handover" else None
        return {
            **felt.fields(),
            **self.control_fields(match),
            "hint": hint,
            "hints": True,
            "moment": f"{len(match.moves)}/{self._skips}",
            "hinting": self.hinting,
            "motion": self.motion,
            "slowness": settings.slowness,
            "handover": handover,
            "choosing": not (handover or self.sitting.reveal),
            "next": Say("controls.result" if self.sitting.dismiss().over else "controls.next"),
            "subtitle": Say("log.round", number=felt.round_number),
            "log": self._log.fields(match, felt.round_number),
            "muted": not settings.on("sound"),
            "speaker_icon": "sound" if settings.on("sound") else "muted",
            "banner": None,
            "reading": False,
            "pointer": None,
        }
