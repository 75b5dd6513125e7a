"""A replay with one seat's grades: the table, a card for the move, the graph and the moves."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.review.card import CardFields, card_fields, verdict
from liarsdice.features.review.graph import Graph, GraphFields
from liarsdice.features.review.moves import RowFields, marked, row_fields
from liarsdice.features.review.public.place import ANSWER, Place
from liarsdice.features.review.scores import ScoresFields, scores_fields
from liarsdice.features.review.study import OwnMove, Study
from liarsdice.games import home
from liarsdice.rules import Rules
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Command, Focus, Key
from liarsdice.ui.naming import game_title
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.playback import Playback, PlaybackFields
from liarsdice.ui.words import Say, say

_ROWS_AT_ONCE = 4
_SCROLL_KEYS = ("ArrowUp", "ArrowDown")


class OnTableFields(TypedDict):
    grade: str
    verdict: Say


class ReviewFields(ScoresFields):
    id: str
    looked_at: int
    home: str
    subtitle: Say
    at_table: bool
    playback: PlaybackFields | None
    on_table: OnTableFields | None
    card: CardFields | None
    another: Say | None
    graph: GraphFields | None
    cursor: str
    rows: list[RowFields]


class ReviewScreen(Screen):
    """Drawing it all at once would keep input waiting, so its parts appear one after another.

    The card follows the table: it shows the seat's latest move.
    """

    template = "review/review"

    def __init__(self, context: Context, place: Place, study: Study) -> None:
        super().__init__(context)
        self._result, self._study = place.result, study
        self._cast = context.cast_of(place.result)
        self._at_table = place.at_table
        self._playback = Playback(
            self, study.timeline, place.record, self._cast, place.at or 0, self._address
        )
        self._playback.bottom = place.seat
        # A grade rests on what the player saw, so a review begins with the other cups down.
        self._playback.viewer = None if place.at_table else place.seat
        self._answered = {move.at} if place.answered and (move := self._move) else set()
        self._scores, self._graph = scores_fields(study.review, place.result), Graph(study)
        self._shows_table = self._shows_card = False
        self._drawn_graph: GraphFields | None = None
        self._rows: list[RowFields] = []
        self._card: tuple[object, CardFields] | None = None

    def title(self) -> Say:
        return say.ui.replay_title() if self._at_table else say.review.title()

    def shown_rules(self) -> Rules:
        return self._result.rules

    def enter(self) -> None:
        scores = self._scores
        spoken = say.ui.spoken_scores(skill=scores["skill"], luck=scores["luck"])
        self.context.announce([spoken, *filter(None, [scores["assisted"]])])
        self._draw_in_turn(self._parts())

    def _draw_in_turn(self, parts: Job[None]) -> None:
        """One step of `parts` after each drawing. The drawing is what takes the time."""

        def step() -> None:
            if next(parts, None) is not None:
                self._draw_in_turn(parts)

        self.later.after(0, step)

    def _parts(self) -> Job[None]:
        study = self._study
        self._shows_table, self._shows_card = self._at_table, not self._at_table
        yield 0.0
        self._shows_table = self._shows_card = True
        yield 0.0
        self._playback.begin()
        yield from study.prepare()
        self._drawn_graph = self._graph.fields() if study.rounds else None
        for start in range(0, len(study.rounds), _ROWS_AT_ONCE):
            yield 1.0
            rounds = study.rounds[start : start + _ROWS_AT_ONCE]
            self._rows += [row_fields(study, ended, self._cast) for ended in rounds]

    @property
    def _move(self) -> OwnMove | None:
        return self._study.latest(self._playback.move)

    def _address(self) -> str:
        game, at, move = self._result.id, self._playback.move, self._move
        if self._at_table and self._result.own_seat is not None:
            return f"history/{game}/{at}"
        answer = f"/{ANSWER}" if move and move.at in self._answered else ""
        return f"review/{game}/{self._study.seat}/{at}{answer}"

    def handlers(self) -> Handlers:
        return {
            **self._playback.handlers(),
            "move": lambda at: self._pick(int(at)),
            "own": lambda step: self._step(int(step)),
            "another": lambda _: self._next_mistake(),
            "answer": lambda _: self._answer(),
            "reveal": lambda at: self._reveal(int(at)),
            "table": lambda _: self._show_table(),
            "card": lambda _: self._show_card(),
        }

    def key(self, key: Key) -> bool:
        scrolls = key.key in _SCROLL_KEYS and not self._at_table
        return not scrolls and self._playback.key(key)

    def _open(self, at: int) -> None:
        """Put a move on the card and on the table, and in the address before any link is taken."""
        self._at_table = False
        self._playback.show(at)
        self._playback.keep_place()
        if card := self._card_fields():
            self.context.announce([card["played"], card["verdict"]])

    def _pick(self, at: int) -> None:
        self._open(at)
        self.context.do(Command.TO_TOP, Focus("verdict"))

    def _step(self, step: int) -> None:
        moves = self._study.moves
        if self._move and 0 <= (n := moves.index(self._move) + step) < len(moves):
            self._open(moves[n].at)

    def _next_mistake(self) -> None:
        mistakes, move = self._study.mistakes, self._move
        following = mistakes.index(move) + 1 if move in mistakes else 0
        self._pick(mistakes[following % len(mistakes)].at)

    def _answer(self) -> None:
        if move := self._move:
            self._answered.add(move.at)
            self._at_table = False
            self._playback.keep_place()
            self.context.do(Focus("verdict"))
        if card := self._card_fields():
            self.context.announce(card["reasons"]["sentences"])

    def _reveal(self, at: int) -> None:
        self._playback.show(at, revealed=True)
        self._show_table()

    def _show_table(self) -> None:
        self._at_table, self._playback.viewer = True, None
        self._playback.keep_place()
        self._playback.tell()
        self.context.do(Command.TO_TOP, Focus("forward"))

    def _show_card(self) -> None:
        self._pick(self._move.at if self._move else self._playback.move)

    def _card_fields(self) -> CardFields | None:
        if (move := self._move) is None:
            return None
        subject = move.at, move.at in self._answered
        if self._card is None or self._card[0] != subject:
            self._card = subject, card_fields(self._study, move, self._cast, subject[1])
        return self._card[1]

    def _another(self) -> Say | None:
        """The way to the next mistake."""
        mistakes = self._study.mistakes
        if self._move in mistakes:
            return say.review.next_mistake() if len(mistakes) > 1 else None
        return say.review.to_mistakes(n=len(mistakes)) if mistakes else None

    def fields(self) -> ReviewFields:
        study, playback, move = self._study, self._playback, self._move
        shown = playback.fields() if self._shows_table else None
        on_table: OnTableFields | None = None
        if move and move.at == playback.move and not playback.revealed:
            on_table = {"grade": study.grade(move).value, "verdict": verdict(study, move)}
        return {
            **self._scores,
            "id": self._result.id,
            "looked_at": playback.move,
            "home": home(self._result),
            "subtitle": shown["subtitle"] if shown and self._at_table else game_title(self._result),
            "at_table": self._at_table,
            "playback": shown,
            "on_table": on_table,
            "card": self._card_fields() if self._shows_card else None,
            "another": self._another(),
            "graph": self._drawn_graph,
            "cursor": self._graph.cursor(playback.move, playback.revealed),
            "rows": [marked(row, move) for row in self._rows],
        }
