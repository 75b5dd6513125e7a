"""The replay of a game that has no review: a friend's, or one that several people played here."""

from __future__ import annotations

from liarsdice.engine import Record, Timeline
from liarsdice.features.review.public.opening import review_at
from liarsdice.features.review.public.place import Place
from liarsdice.games import is_reviewed
from liarsdice.rules import Rules
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context, require_known
from liarsdice.ui.messages import Key
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.playback import Playback, PlaybackFields
from liarsdice.ui.words import Say, say


class ReplayFields(PlaybackFields):
    id: str
    looked_at: int


class ReplayScreen(Screen):
    """A stored game has an id, by which it keeps its place and can be shared."""

    template = "replay/replay"

    def __init__(
        self, context: Context, record: Record, cast: Cast, at: int = 0, game_id: str = ""
    ) -> None:
        super().__init__(context)
        self._id, address = game_id, self._address if game_id else None
        self._rules = record.rules
        self._playback = Playback(self, Timeline(record), record, cast, at, address)

    def _address(self) -> str:
        return f"history/{self._id}/{self._playback.move}"

    def title(self) -> Say:
        return say.ui.replay_title()

    def shown_rules(self) -> Rules:
        return self._rules

    def enter(self) -> None:
        self._playback.begin()

    def handlers(self) -> Handlers:
        return self._playback.handlers()

    def key(self, key: Key) -> bool:
        return self._playback.key(key)

    def fields(self) -> ReplayFields:
        return {**self._playback.fields(), "id": self._id, "looked_at": self._playback.move}


def open_replay(context: Context, text: str) -> Screen:
    """`#history/ID`, or `#history/ID/MOVE`. If one seat was the player's, that is its review."""
    result, record, rest = stored_game(context, text)
    require_known(record.rules, result.players)
    context.require_players(result.players)
    at = number_in(rest, range(len(record.actions)))

    def replay() -> Screen:
        return ReplayScreen(context, record, context.cast_of(result), at, result.id)

    if (seat := result.own_seat) is None or not is_reviewed(record.rules):
        return replay()
    return review_at(context, Place(result, record, seat, at, at_table=True), otherwise=replay)
