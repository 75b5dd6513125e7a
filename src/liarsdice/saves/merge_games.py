"""Adding another device's games under way to this one's, without dropping a person's move."""

from __future__ import annotations

from dataclasses import replace

from liarsdice.saves.attempts import fork, game_slot, home, is_fork, parted, touched
from liarsdice.saves.entries import write_game
from liarsdice.saves.game import Game, Kind, Result
from liarsdice.saves.report import Clash, Fate, Side
from liarsdice.saves.shelf import Shelf
from liarsdice.saves.slots import GAME_FOLDER, Slots, advanced


class GameMerger:
    """Changes the slots of a shelf, and notes what became of each game.

    `results` are those of both sides, already merged.
    """

    def __init__(self, shelf: Shelf, held: dict[str, Game], results: list[Result]) -> None:
        self._shelf = shelf
        self._held: dict[str, Game] = {}
        self._slots_by_seed: dict[str, dict[str, None]] = {}
        for slot, game in held.items():
            self._hold(slot, game)
        self._results = {result.id: result for result in results}
        self._results_by_seed: dict[str, list[Result]] = {}
        for result in results:
            if result.record:
                self._results_by_seed.setdefault(result.record.seed, []).append(result)
        self.added = 0
        self.clashes: list[Clash] = []

    def meet_results(self, had: list[Result]) -> None:
        """Settle our own games with the results that have arrived. `had` were here before."""
        finished = {result.id for result in had}
        for slot, game in list(self._held.items()):
            result = self._results.get(game.id)
            if game.id in finished and result and not parted(game, result):
                if game.kind is not result.kind:
                    self._put(slot, replace(game, kind=result.kind))
                continue
            ousted = parted(game, result) if result else game.id in finished
            if ending := self._ending(game, ousted):
                if game.id not in finished:
                    fate = Fate.FINISHED if touched(game) else Fate.GAVE_WAY
                    self.clashes.append(Clash(game, Side.HERE, fate, home(ending)))
                self._empty(slot)
            elif ousted:
                self._empty(slot)
                self._fork(game, Side.HERE)

    def add(self, theirs: Slots, offered: dict[str, Game], had: list[Result]) -> None:
        """Bring over the games of `theirs`, which `had` those results."""
        finished = {result.id for result in had}
        for slot, game in offered.items():
            result, alike = self._results.get(game.id), self._on_the_dice_of(game)
            namesake = next((at for at, mine in alike.items() if mine.id == game.id), None)
            holder = result or (alike[namesake] if namesake else None)
            ousted = parted(game, holder) if holder else game.id in finished
            same = next((at for at, mine in alike.items() if _same(mine, game, ousted)), None)
            if ending := self._ending(game, ousted):
                if game.id not in finished and touched(game):
                    self.clashes.append(Clash(game, Side.BACKUP, Fate.FINISHED, home(ending)))
            elif not (same or ousted or slot in self._held):
                self._put(slot, game)
                self.added += 1
            # Moves are replayed only before they bear on others. The rest are checked when a game
            # is opened, which keeps a restore quick however many it holds.
            elif (same and alike[same] == game) or theirs.game(slot) is None:
                continue
            elif same:
                self._advance(same, game)
            elif ousted:
                self._part(namesake, game)
            else:
                self._share(slot, game)

    def _ending(self, game: Game, ousted: bool) -> Result | None:
        """The result that is this very game, played on to its end."""
        if game.id in self._results and not ousted:
            return self._results[game.id]
        alike = self._results_by_seed.get(game.record.seed, ())
        ending = next((result for result in alike if not parted(game, result)), None)
        return ending if ending and (ousted or is_fork(game)) else None

    def _advance(self, slot: str, game: Game) -> None:
        """Both sides have the same game."""
        mine = self._held[slot]
        further = len(game.record.actions) > len(mine.record.actions)
        merged = advanced(mine, game) if further else advanced(game, mine)
        kind = mine.kind
        if game.id == mine.id and touched(game) and (game.kind is Kind.DAILY or not touched(mine)):
            kind = game.kind
        self._put(slot, replace(merged, id=mine.id, kind=kind, day=mine.day))
        self.added += further

    def _part(self, slot: str | None, game: Game) -> None:
        """Other moves have the game's id: a result's, or those of our game in `slot`."""
        if slot and game.id not in self._results and _outranks(game, self._held[slot]):
            self._fork(self._held[slot], Side.HERE)
            self._put(slot, game)
            self.added += 1
        else:
            self.added += self._fork(game, Side.BACKUP)

    def _share(self, slot: str, game: Game) -> None:
        """Another game has the slot."""
        mine = self._held[slot]
        if not touched(game):
            self.clashes.append(Clash(game, Side.BACKUP, Fate.GAVE_WAY, slot))
            return
        if not touched(mine):
            self.clashes.append(Clash(mine, Side.HERE, Fate.GAVE_WAY, slot))
            self._put(slot, game)
        elif home(game) in self._held:
            self._fork(game, Side.BACKUP)
        else:
            self.clashes.append(Clash(game, Side.BACKUP, Fate.MOVED, home(game)))
            self._put(home(game), game)
        self.added += 1

    def _fork(self, game: Game, side: Side) -> bool:
        """Keep a game under an id of its own, and return whether it was worth keeping."""
        if not touched(game):
            self.clashes.append(Clash(game, side, Fate.GAVE_WAY, home(game)))
            return False
        if ending := self._ending(game, ousted=True):
            self.clashes.append(Clash(game, side, Fate.FINISHED, home(ending)))
            return False
        new = fork(game)
        slot = game_slot(new.id)
        if slot not in self._held:
            self._put(slot, new)
        fate = Fate.PRACTICE if game.kind.first_attempt else Fate.MOVED
        self.clashes.append(Clash(game, side, fate, slot))
        return True

    def _on_the_dice_of(self, game: Game) -> dict[str, Game]:
        """Our games with that seed, by slot. One with the same id comes first."""
        seed = game.record.seed
        slots = (slot for slot in self._slots_by_seed.get(seed, ()) if slot in self._held)
        slots_in_order = sorted(slots, key=lambda slot: self._held[slot].id != game.id)
        return {slot: self._held[slot] for slot in slots_in_order}

    def _hold(self, slot: str, game: Game) -> None:
        self._held[slot] = game
        self._slots_by_seed.setdefault(game.record.seed, {})[slot] = None

    def _put(self, slot: str, game: Game) -> None:
        self._hold(slot, game)
        self._shelf.put(GAME_FOLDER + slot, [write_game(game)])

    def _empty(self, slot: str) -> None:
        del self._held[slot]
        self._shelf.put(GAME_FOLDER + slot, [])


def _same(mine: Game, game: Game, ousted: bool) -> bool:
    """Whether two games are one attempt. Only moves can tell, once it has had to change its id."""
    if parted(mine, game):
        return False
    if mine.id == game.id:
        return True
    forked = is_fork(mine) or (is_fork(game) and not ousted)
    return forked and touched(mine) and touched(game)


def _outranks(game: Game, mine: Game) -> bool:
    on_the_day = (game.kind, mine.kind) == (Kind.DAILY, Kind.LATE)
    return touched(game) and (on_the_day or not touched(mine))
