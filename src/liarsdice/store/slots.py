"""Games under way, one to a slot."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from liarsdice.formats.entries import check_moves, read_save, write_save
from liarsdice.formats.fields import require
from liarsdice.games import Save, Shown, extends, touched
from liarsdice.store.history import History, adding
from liarsdice.store.line_store import Label, LineStore

GAME_FOLDER = "game/"

_REMEMBERED = 64


def advanced(stored: Save, save: Save) -> Save:
    """`save`, keeping all that `stored` has been shown; or `stored`, if `save` would undo it."""
    (old, was_shown), (game, shown) = stored, save
    if not extends(game.record, old.record):
        return stored
    # Whether a daily is late is settled by the first move.
    kind = old.kind if game.kind is old.kind or touched(stored) else game.kind
    merged = Save(
        replace(game, kind=kind, rival=game.rival or old.rival),
        Shown(
            max(shown.reveals, was_shown.reveals),
            max(shown.hints, was_shown.hints),
            max(shown.hinted_at, was_shown.hinted_at),
            shown.coached or was_shown.coached,
            shown.watching,
        ),
    )
    return save if merged == save else merged


class Slots:
    """Reads storage afresh each time, but parses and replays only text that it has not met."""

    def __init__(self, lines: LineStore, history: History) -> None:
        self._lines = lines
        self._history = history
        self._known: dict[str, Save] = {}
        self._listed: dict[str, Save] = {}

    def names(self) -> list[str]:
        """The slots that hold a game, sorted."""
        keys = filter(self._lines.bodies, self._lines.listing(GAME_FOLDER))
        return [key.removeprefix(GAME_FOLDER) for key in keys]

    def listed(self) -> dict[str, Save]:
        """Every slot's game, whose moves have not been replayed."""
        before, self._listed = self._listed, {}

        def read(body: str) -> Save:
            save = self._listed[body] = before.get(body) or read_save(body)
            return save

        found = ((key, self._lines.read(key, read)) for key in self._lines.listing(GAME_FOLDER))
        return {key.removeprefix(GAME_FOLDER): saves[0] for key, saves in found if saves}

    def peek(self, slot: str) -> Save | None:
        """The slot's game, whose moves have not been replayed."""
        saves = self._lines.read(GAME_FOLDER + slot, read_save)
        return saves[0] if saves else None

    def load(self, slot: str) -> Save | None:
        """The slot's game, whose moves are legal."""
        saves = self._lines.read(GAME_FOLDER + slot, self._read)
        return saves[0] if saves else None

    def save(self, slot: str, save: Save) -> None:
        """Put `save` in the slot, unless that would undo a move."""
        held = self.load(slot)
        replaced: list[Label] = []
        if held and held.game.id == save.game.id:
            save = advanced(held, save)
        else:
            replaced = [adding(held.game)] if held else []
            read_save(write_save(save))  # Better refused now than set aside at the next visit.
        self._lines.edit(GAME_FOLDER + slot, "save", partial(self._saved, save), *replaced)

    def drop(self, slot: str, after: Label | None = None) -> None:
        """Empty the slot, but not in storage until its game's result, if any, is there."""
        if held := self.load(slot):
            start = f"{held.game.id}/"
            self._lines.edit(
                GAME_FOLDER + slot,
                f"drop {held.game.id}",
                lambda old: [body for body in old if not body.startswith(start)],
                after or adding(held.game),
            )

    def move(self, slot: str, new_slot: str, save: Save) -> None:
        """Put `save` in a new slot, and empty the old one once it is there."""
        self.save(new_slot, save)
        self.drop(slot, (GAME_FOLDER + new_slot, "save"))

    def _saved(self, save: Save, bodies: list[str]) -> list[str]:
        try:
            stored = self._read(bodies[0]) if bodies else None
        except ValueError:
            return [self._write(save), *bodies]  # The next read sets the others aside.
        if stored and stored.game.id == save.game.id:
            return [self._write(advanced(stored, save))]
        # Another tab may have finished this game and emptied its slot.
        result = self._history.find(save.game)
        if result and result.record and not extends(save.game.record, result.record):
            return bodies
        return [self._write(save)]

    def _read(self, body: str) -> Save:
        save = self._known.get(body)
        if save is None:
            save = read_save(body)
            require(save.shown.reveals <= check_moves(save.game.record, save.game.rival))
            self._remember(body, save)
        return save

    def _write(self, save: Save) -> str:
        body = write_save(save)
        self._remember(body, save)
        return body

    def _remember(self, body: str, save: Save) -> None:
        self._known[body] = save
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
