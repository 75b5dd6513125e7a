"""Games under way, one to a slot."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from liarsdice.saves.attempts import touched
from liarsdice.saves.entries import check_moves, extends, read_game, write_game
from liarsdice.saves.fields import require
from liarsdice.saves.game import Game
from liarsdice.saves.history import History, Ref, adding, ref_of
from liarsdice.saves.shelf import Label, Shelf

GAME_FOLDER = "game/"

_REMEMBERED = 64


def advanced(stored: Game, game: Game) -> Game:
    """`game`, keeping all that `stored` has seen and used; or `stored`, if `game` would undo it."""
    if not extends(game.record, stored.record):
        return stored
    merged = replace(
        game,
        # Whether a daily is late is settled by the first move.
        kind=stored.kind if game.kind is stored.kind or touched(stored) else game.kind,
        seen=max(game.seen, stored.seen),
        hints=max(game.hints, stored.hints),
        hinted_at=max(game.hinted_at, stored.hinted_at),
        coached=game.coached or stored.coached,
        rival=game.rival or stored.rival,
    )
    return game if merged == game else merged


class Slots:
    """Reads storage afresh each time, but parses and replays only text that it has not met."""

    def __init__(self, shelf: Shelf, history: History) -> None:
        self._shelf = shelf
        self._history = history
        self._known: dict[str, Game] = {}
        self._listed: dict[str, Game] = {}

    def names(self) -> list[str]:
        """The slots that hold a game, sorted."""
        keys = filter(self._shelf.bodies, self._shelf.listing(GAME_FOLDER))
        return [key.removeprefix(GAME_FOLDER) for key in keys]

    def listed(self) -> dict[str, Game]:
        """Every slot's game, whose moves have not been replayed."""
        before, self._listed = self._listed, {}

        def read(body: str) -> Game:
            game = self._listed[body] = before.get(body) or read_game(body)
            return game

        found = ((key, self._shelf.read(key, read)) for key in self._shelf.listing(GAME_FOLDER))
        return {key.removeprefix(GAME_FOLDER): games[0] for key, games in found if games}

    def peek(self, slot: str) -> Game | None:
        """The slot's game, whose moves have not been replayed."""
        games = self._shelf.read(GAME_FOLDER + slot, read_game)
        return games[0] if games else None

    def game(self, slot: str) -> Game | None:
        """The slot's game, whose moves are legal."""
        games = self._shelf.read(GAME_FOLDER + slot, self._read)
        return games[0] if games else None

    def save(self, slot: str, game: Game) -> None:
        """Put `game` in the slot, unless that would undo a move."""
        held = self.game(slot)
        replaced = None
        if held and held.id == game.id:
            game = advanced(held, game)
        else:
            replaced = adding(ref_of(held)) if held else None
            read_game(write_game(game))  # Better refused now than set aside at the next visit.
        self._shelf.edit(GAME_FOLDER + slot, "save", partial(self._saved, game), replaced)

    def drop(self, slot: str, after: Label | None = None) -> None:
        """Empty the slot, but not in storage until its game's result, if any, is there."""
        if held := self.game(slot):
            start = f"{held.id}/"
            self._shelf.edit(
                GAME_FOLDER + slot,
                f"drop {held.id}",
                lambda old: [body for body in old if not body.startswith(start)],
                after or adding(ref_of(held)),
            )

    def move(self, slot: str, new_slot: str, game: Game) -> None:
        """Put `game` in a new slot, and empty the old one once it is there."""
        self.save(new_slot, game)
        self.drop(slot, (GAME_FOLDER + new_slot, "save"))

    def _saved(self, game: Game, bodies: list[str]) -> list[str]:
        try:
            stored = self._read(bodies[0]) if bodies else None
        except ValueError:
            return [self._write(game), *bodies]  # The next read sets the others aside.
        if stored and stored.id == game.id:
            return [self._write(advanced(stored, game))]
        # Another tab may have finished this game and emptied its slot.
        result = self._history.find(Ref(game.id, game.day))
        if result and result.record and not extends(game.record, result.record):
            return bodies
        return [self._write(game)]

    def _read(self, body: str) -> Game:
        game = self._known.get(body)
        if game is None:
            game = read_game(body)
            require(game.seen <= check_moves(game.record, game.rival))
            self._remember(body, game)
        return game

    def _write(self, game: Game) -> str:
        body = write_game(game)
        self._remember(body, game)
        return body

    def _remember(self, body: str, game: Game) -> None:
        self._known[body] = game
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
