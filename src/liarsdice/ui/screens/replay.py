"""Stepping through a finished game, and showing what each computer player knew."""

from __future__ import annotations

from fractions import Fraction

from liarsdice.bots import bot
from liarsdice.engine import Match, Record, draw
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key, Rename
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.felt import Felt
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.telling import action_name, tell_move, tell_reveal
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_OPTIONS_SHOWN = 3
_REST_MS = 400
_KEYS = {"ArrowLeft": "step", "ArrowRight": "step", "ArrowUp": "round", "ArrowDown": "round"}


class ReplayScreen(Screen):
    """A frame is the moment before a move, or the reveal after a call."""

    template = "replay"

    def __init__(
        self, context: Context, record: Record, cast: Cast, at: int = 0, game_id: str = ""
    ) -> None:
        super().__init__(context)
        self._cast, self._id = cast, game_id
        self._log = Log(cast, context.words)
        self._moments = record.moments()
        self._frames: list[tuple[int, bool]] = []
        for done, match in enumerate(self._moments):
            if done and len(match.reveals) > len(self._moments[done - 1].reveals):
                self._frames.append((done, True))
            if done < len(record.actions):
                self._frames.append((done, False))
        self._frame = self._frames.index((at, False)) if (at, False) in self._frames else 0
        self._viewer: int | None = None
        self._proving = False

    def on_step(self, step: str) -> None:
        self._go(self._frame + int(step))

    def on_round(self, step: str) -> None:
        """To the next or the last reveal: the moments that a game is remembered by."""
        reveals = [n for n, (_, revealing) in enumerate(self._frames) if revealing]
        beyond = [n for n in reveals[:: int(step)] if (n - self._frame) * int(step) > 0]
        self._go(beyond[0] if beyond else 0 if int(step) < 0 else self._frame)

    def _go(self, frame: int) -> None:
        self._frame = min(max(frame, 0), len(self._frames) - 1)
        self.context.announce(self._caption())
        if self._id:
            # Not at once: Safari refuses an address that is rewritten as fast as a key repeats.
            self.turn += 1
            self.wait(_REST_MS, "rest")

    def after_rest(self) -> None:
        done, revealing = self._frames[self._frame]
        self.context.do(Rename(f"history/{self._id}/{done - revealing}"))

    def on_viewer(self, seat: str) -> None:
        self._viewer = int(seat) if seat.isdigit() else None

    def on_prove(self, _: str) -> None:
        self._proving = True

    def on_close(self, _: str) -> None:
        self._proving = False
        self.context.do(Focus("prove"))

    def key(self, key: Key) -> bool:
        if self._proving:
            if key.key == "Escape":
                self.on_close("")
            return key.key == "Escape"
        if key.key in _KEYS:
            step = "1" if key.key in ("ArrowRight", "ArrowDown") else "-1"
            getattr(self, f"on_{_KEYS[key.key]}")(step)
        return key.key in _KEYS

    def _caption(self) -> list[Say]:
        done, revealing = self._frames[self._frame]
        if revealing:
            reveal = self._moments[done].reveals[-1]
            return tell_reveal(self._cast, reveal, self._moments[done].rules)
        return [Say("replay.next", move=tell_move(self._cast, self._moments[done + 1].moves[-1]))]

    def _thinking(self, done: int) -> Fields | None:
        """What the computer player to move could see, and the chance it gave each option."""
        match = self._moments[done]
        bot_id = self._cast.players[match.turn].bot
        if not bot_id or self._viewer not in (None, match.turn):
            return None
        view, made = match.view(), self._moments[done + 1].moves[-1].action
        weights = bot(bot_id).policy(view)
        ranked = sorted(weights, key=lambda action: -weights[action])
        options = [
            {
                "option": action_name(action),
                "chance": Fraction(weights[action], sum(weights.values())),
                "made": action == made,
            }
            for action in ranked
        ]
        likeliest = [o for n, o in enumerate(options) if n < _OPTIONS_SHOWN or o["made"]]
        saw = Say("replay.saw", name=self._cast.name(match.turn), dice=list(view.hand))
        return {"saw": saw, "options": options, "likeliest": likeliest} | {
            "position": str(view),
            "bot": bot_id,
        }

    def _proof(self, match: Match, round_number: int) -> Fields:
        text = f"liarsdice/{match.seed}/{round_number}/{self._cast.people[0]}/0"
        return {"seed": match.seed, "formula": text, "digest": f"{draw(text):064x}"} | {
            "worked": Say("replay.worked", die=draw(text) % 6 + 1)
        }

    def fields(self) -> Fields:
        (done, revealing), cast = self._frames[self._frame], self._cast
        match, seats = self._moments[done], range(len(cast.players))
        anchor = cast.people[0] if self._viewer is None else self._viewer
        open_seats = seats if self._viewer is None else (self._viewer,)
        reveal, standing = match.reveals[-1] if revealing else None, match.now.standing
        felt = Felt(match, cast, anchor, open_seats, reveal, standing.face if standing else None)
        viewers = [{"value": "all", "label": Say("replay.all"), "selected": self._viewer is None}]
        viewers += [
            {"value": s, "label": cast.say("replay.seat", s), "selected": s == self._viewer}
            for s in seats
        ]
        return {
            **felt.fields(),
            "subtitle": Say("log.round", number=felt.round_number),
            "log": self._log.fields(match, felt.round_number),
            "caption": self._caption(),
            "thinking": None if revealing else self._thinking(done),
            "viewers": viewers,
            "at_start": self._frame == 0,
            "at_end": self._frame == len(self._frames) - 1,
            "proof": self._proof(match, felt.round_number) if self._proving else None,
            "id": self._id,
        }


def open_history(context: Context, text: str) -> Screen:
    """`#history/ID`, or `#history/ID/MOVE`."""
    result, record, at = stored_game(context, text)
    context.need_players(result.players)
    move = number_in(at, range(len(record.actions)))
    return ReplayScreen(context, record, context.cast(result.players), move, result.id)
