"""A session at the table. This sets its pace, and shows what the person holding the device sees."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from liarsdice.bots import learns, reads_table
from liarsdice.engine import Sight
from liarsdice.play import Mark, MovedOnError, Session, mark
from liarsdice.rules import MIN_SEATS, Action, Call, Rules, Suit
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Command, Focus, Key, Press
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.table import narration, timing
from liarsdice.ui.table.alongside import FriendFields, tell_friends
from liarsdice.ui.table.chatter import Chatter
from liarsdice.ui.table.controls import ControlFields, Controls
from liarsdice.ui.table.differences import Differences
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.hint import Advice, HintFields, hint_rows, tell_hint
from liarsdice.ui.table.holder import HandoverFields, Holder
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.motion import Motion
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.table.tips import TipFields, Tips
from liarsdice.ui.words import Say, say


class BannerFields(TypedDict):
    text: Say
    href: str | None


class NotedFields(TypedDict):
    portrait: str
    speaker: str
    remark: list[Say]


class TableFields(FeltFields, ControlFields):
    motion: str | None
    slowness: float
    verdict_at: int
    moment: str
    choosing: bool
    hinting: bool
    no_hint: bool
    hintless: bool
    """Whether the whole game is without hints."""
    handover: HandoverFields | None
    may_hide: bool
    noted: NotedFields | None
    friends: list[FriendFields]
    next: Say
    no_next: bool
    muted: bool
    speaker_icon: str
    banner: BannerFields | None
    returns: bool
    """Whether the way out leads back to the screen before, and not to the menu."""
    reading: bool
    pointer: str | None


class TableScreen(Screen):
    """Subclasses give a title, and say what follows the game's end."""

    template = "ui/table"

    def __init__(self, context: Context, session: Session, cast: Cast) -> None:
        super().__init__(context)
        self.session, self.cast = session, cast
        self.controls = Controls(context, self.act, self.press)
        self.hinting = False
        self._told = 0
        self._motion = Motion(context, self.later, self._await_turn)
        self._holder, self._log = Holder(session.people), Log(self.cast)
        self._chatter = Chatter(cast)
        self._tips = Tips(context.settings)
        self._differences = Differences(context.settings, session.table.rules, session.people)

    def finish(self) -> None:
        """The game is over."""
        raise NotImplementedError

    def coach(self) -> Advice | None:
        """Advice to stand beside the hint."""
        return None

    def thinking_time(self) -> float | None:
        """How long the computer player to move seems to think; None if it is held back."""
        return timing.thinking(self.session.table.now)

    def remarks(self) -> dict[int, Say]:
        """What people are saying, by seat."""
        return {}

    def noticed(self) -> tuple[int, list[Say]] | None:
        """The seat of a learner who remarks on the reveal, and the remark."""
        return None

    def alongside(self) -> list[FriendFields]:
        """At a reveal, where friends stood after the same round."""
        return []

    def sight(self) -> Sight:
        """All that is drawn, read out or hinted comes from here."""
        return self.session.sight(self._holder.seat if self._holder.looking else None)

    def shown_rules(self) -> Rules:
        return self.session.table.rules

    @property
    def phase(self) -> Phase:
        table = self.session.table
        if table.reveal:
            return "reveal"
        if self._motion.running or table.turn not in self.session.people:
            return "waiting"
        return "your-turn" if self._holder.looking else "handover"

    @property
    def care(self) -> Care:
        alone = len(self.session.people) <= 1
        return Care.SCRIPT if self.context.device.scripted and alone else Care.TABLE

    # The flow of a round.

    def enter(self) -> None:
        self._holder, self._log = Holder(self.session.people), Log(self.cast)
        self.context.announcements.clear()
        self.context.settings.settle_tips()
        self._told = self.session.table.move_count
        if card := self._differences.at(self.session.table):
            self.context.announce([say.table.differs_spoken(rules=card["rules"]), *card["lines"]])
        if self._told:
            self._motion.stop()
        else:
            self.deal()

    def refresh(self) -> None:
        if self.session.catch_up():
            self.enter()

    @contextmanager
    def _step(self) -> Iterator[None]:
        """If the game has moved on elsewhere, it is taken up where it now stands instead."""
        try:
            yield
        except MovedOnError:
            self.enter()

    def _changed(self) -> None:
        self.later.cancel()
        self.controls.picker, self.hinting = None, False
        self._holder.follow(self.session.table)

    def _tell_moves(self) -> bool:
        """Announce this round's new moves, but for passes; returns whether there were any."""
        table = self.session.table
        new = table.moves[max(self._told - table.earlier_moves, 0) :]
        self._told, spoken = table.move_count, [m for m in new if m.action is not Call.PASS]
        for move in spoken:
            self.context.announce(narration.tell_move(self.cast, move))
        return bool(spoken)

    def deal(self) -> None:
        """Show that a round has begun."""
        self._changed()
        self.context.announce(narration.tell_round(self.cast, self.sight()))
        self._told = self.session.table.earlier_moves
        self._tell_moves()
        self._motion.deal()

    def _await_turn(self) -> None:
        self._changed()
        phase, table = self.phase, self.session.table
        if self.session.over:
            self.finish()
        elif phase == "handover":
            self.context.announce(self._holder.handover(table, self.cast)["prompt"])
        elif phase == "your-turn":
            self.controls.picker, self.hinting = Picker(self.sight().view()), self.session.hinted
            self._tell_tip()
            self.context.announce(narration.tell_turn(table.now))
        elif phase == "waiting":
            if any(learns(it.bot) or reads_table(it.bot) for it in self.cast.players):
                self.later.run(self.session.recall())
            if (pause := self.thinking_time()) is not None:
                self.later.after(pause * self.context.settings.slowness, self.prompt)

    def tip(self) -> TipFields | None:
        """The newcomer's tip on show."""
        table = self.session.table
        covered = self.hinting or self._differences.at(table)
        return None if covered else self._tips.at(table, self.controls.picker)

    def _tell_tip(self) -> None:
        if tip := self.tip():
            self.context.announce(tip["lines"])

    def prompt(self) -> None:
        """Have the seat to move answer, if it is not a person."""
        with self._step():
            if self.session.prompt():
                self.moved()

    def act(self, action: Action) -> None:
        """The person to move has chosen."""
        self._tips.pass_over(self.tip())
        if self._differences.at(self.session.table):
            self._differences.moved(self._holder.seat)
        with self._step():
            self.session.play(action)
            self.moved()

    def moved(self) -> None:
        """Show the move that has just been made."""
        context, table = self.context, self.session.table
        if self._holder.cover(table):
            # With the cup goes whatever was read aloud about its dice.
            context.announcements.clear()
        self._changed()
        spoken = self._tell_moves()
        if reveal := table.reveal:
            self._tell_tip()
            context.announce(
                narration.tell_reveal(self.cast, reveal, table.rules) + self._tell_asides()
            )
            you = self.cast.you
            self._motion.reveal(reveal, Mark.WATCHED if you is None else mark(reveal, you))
            return
        if spoken:
            context.sound("bid")
        self._motion.stop()

    # What the player can do.

    def handlers(self) -> Handlers:
        return {
            **self.controls.handlers(),
            "pass": lambda _: self._pass(),
            "next": lambda _: self.go_on(),
            "show": lambda _: self._lift_cup(),
            "hide": lambda _: self._lower_cup(),
            "hint": lambda _: self._close_hint() if self.hinting else self.open_hint(),
            "read": lambda _: self._read_out(),
            "mute": lambda _: self._mute(),
        }

    def press(self, press: Press) -> None:
        if not (press.gesture and press.gesture.double):
            self._motion.skip()
        super().press(press)

    def key(self, key: Key) -> bool:
        if key.key == "Escape" and self.hinting:
            self._close_hint()
            return True
        if key.key == "Escape" and self._differences.at(self.session.table):
            self.understood()
            return True
        landed = self.phase == "reveal" and not self._motion.counting
        if not key.held and self._motion.skip() and (key.key == "Escape" or not landed):
            # It has come too early for Next, which then expects it again.
            self.context.guard.allows(Press("next", gesture=key.gesture))
            return len(key.key) == 1 or key.key in ("Enter", "Escape")
        return self.controls.key(key, self.primary())

    def primary(self) -> str:
        """What Enter presses."""
        return "show" if self.phase == "handover" else self.controls.primary

    def go_on(self) -> None:
        """Dismiss the reveal."""
        if self.phase != "reveal":
            return
        self._tips.pass_over(self.tip())
        with self._step():
            self.session.dismiss()
            if self.session.over:
                self.finish()
            else:
                self.deal()

    def _read_out(self) -> None:
        self.context.announce(narration.read_out(self.cast, self.sight()) + self._tell_asides())

    def _tell_asides(self) -> list[Say]:
        said = tell_friends(self.alongside())
        if noticed := self.noticed():
            said.append(say.table.noted_said(name=self.cast.name(noticed[0]), remark=noticed[1]))
        return said

    def _lift_cup(self) -> None:
        if self.phase == "handover":
            self._holder.looking = True
            self.context.announce(narration.tell_choice(self.cast, self.sight()))
            self._await_turn()

    def _lower_cup(self) -> None:
        if self.phase == "your-turn":
            self._holder.looking = False
            self.context.announcements.clear()
            self._await_turn()

    def _pass(self) -> None:
        # Declining to call needs no look at the dice.
        if self.phase in ("handover", "your-turn") and self.session.table.now.out_of_turn:
            self.act(Call.PASS)

    def open_hint(self) -> None:
        """Show the hint, with the coach if there is one, and count it."""
        if (picker := self.controls.picker) is None:
            return
        with self._step():
            advice = self.coach()
            self.session.take_hint(coach=advice is not None)
            self.hinting = True
            odds = tell_hint(hint_rows(picker.view, picker.bid))
            self.context.announce([*odds, advice["pick"] if advice else ""])

    def _close_hint(self) -> None:
        self.hinting = False

    def understood(self) -> None:
        self._differences.close()
        self._tell_tip()
        self.context.do(Focus("primary"))

    def _mute(self) -> None:
        self.context.settings.flip("sound")
        self.context.do(Command.HUSH)

    # Drawing.

    def lit_suit(self) -> Suit | None:
        """What the player's dice light up for."""
        return self.controls.suit

    def fields(self) -> TableFields:
        sight, settings, phase = self.sight(), self.context.settings, self.phase
        felt = Felt(sight, self.cast, self._holder.seat, self.lit_suit(), settings.on("chatter"))
        table, sound = sight.table, settings.on("sound")
        noted, controls = self._noted(), self.controls.fields(table.now)
        if len(table.counts) == MIN_SEATS and not table.now.exact_call:
            controls["exact_label"] = None  # A duel never has Calza.
        lines = self._chatter.at(sight) if settings.on("chatter") and not noted else {}
        return {
            **felt.fields(self._log.fields(sight), self.remarks() or lines, self.controls.draft),
            "noted": noted,
            "friends": [] if noted else self.alongside(),
            **controls,
            "hint": self._hint(),
            "hinting": self.hinting,
            "tip": self.tip(),
            "differences": None if self.hinting else self._differences.at(table),
            "no_hint": self.controls.picker is None,
            "hintless": False,
            "motion": self._motion.running,
            "slowness": settings.slowness,
            "verdict_at": self._motion.verdict_at,
            "moment": str(table.move_count),
            "handover": self._holder.handover(table, self.cast) if phase == "handover" else None,
            "may_hide": phase == "your-turn" and len(self.session.people) > 1,
            "choosing": phase in ("your-turn", "waiting"),
            "next": say.table.controls_result()
            if self.session.ending
            else say.table.controls_next(),
            "no_next": self._motion.counting,
            "muted": not sound,
            "speaker_icon": "sound" if sound else "muted",
            "banner": None,
            "returns": False,
            "reading": False,
            "pointer": None,
        }

    def _noted(self) -> NotedFields | None:
        if not (noticed := self.noticed()):
            return None
        (seat, remark), cast = noticed, self.cast
        return {"portrait": cast.characters[seat], "speaker": cast.name(seat), "remark": remark}

    def _hint(self) -> HintFields | None:
        if not (self.hinting and (picker := self.controls.picker)):
            return None
        advice = self.coach() if self.session.shown.coached else None
        return {"rows": hint_rows(picker.view, picker.bid), "coach": advice}
