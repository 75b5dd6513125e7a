"""Adding another device's games under way to this one's, without dropping a person's move."""

from __future__ import annotations

from dataclasses import replace

from liarsdice.formats.entries import write_save
from liarsdice.games import Game, Kind, Result, Save, game_slot, home, parted, touched
from liarsdice.store.forks import fork, is_fork
from liarsdice.store.line_store import LineStore
from liarsdice.store.report import Clash, Fate, Side
from liarsdice.store.slots import GAME_FOLDER, Slots, advanced


class GameMerger:
    """Changes the stored slots, and notes what became of each game.

    `results` are those of both sides, already merged.
    """

    def __init__(self, lines: LineStore, held: dict[str, Save], results: list[Result]) -> None:
        self._lines = lines
        self._held: dict[str, Save] = {}
        self._slots_by_seed: dict[str, dict[str, None]] = {}
        for slot, save in held.items():
            self._hold(slot, save)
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
        for slot, save in list(self._held.items()):
            game = save.game
            result = self._results.get(game.id)
            if game.id in finished and result and not parted(game, result):
                if game.kind is not result.kind:
                    self._put(slot, Save(replace(game, kind=result.kind), save.shown))
                continue
            ousted = parted(game, result) if result else game.id in finished
            if ending := self._ending(game, ousted):
                if game.id not in finished:
                    fate = Fate.FINISHED if touched(save) else Fate.GAVE_WAY
                    self.clashes.append(Clash(game, Side.HERE, fate, home(ending)))
                self._empty(slot)
            elif ousted:
                self._empty(slot)
                self._fork(save, Side.HERE)

    def add(self, theirs: Slots, offered: dict[str, Save], had: list[Result]) -> None:
        """Bring over the games of `theirs`, which `had` those results."""
        finished = {result.id for result in had}
        for slot, save in offered.items():
            game = save.game
            if game.kind.first_attempt and not (game.rival or touched(save)):
                continue  # It holds nothing that its address would not deal again.
            result, alike = self._results.get(game.id), self._on_the_dice_of(game)
            namesake = next((at for at, mine in alike.items() if mine.game.id == game.id), None)
            holder = result or (alike[namesake].game if namesake else None)
            ousted = parted(game, holder) if holder else game.id in finished
            same = next((at for at, mine in alike.items() if _same(mine, save, ousted)), None)
            if ending := self._ending(game, ousted):
                if game.id not in finished and touched(save):
                    self.clashes.append(Clash(game, Side.BACKUP, Fate.FINISHED, home(ending)))
            elif not (same or ousted or slot in self._held):
                self._put(slot, save)
                self.added += 1
            # Moves are replayed only before they bear on others. The rest are checked when a game
            # is opened, which keeps a restore quick however many it holds.
            elif (same and alike[same] == save) or theirs.load(slot) is None:
                continue
            elif same:
                self._advance(same, save)
            elif ousted:
                self._part(namesake, save)
            else:
                self._share(slot, save)

    def _ending(self, game: Game, ousted: bool) -> Result | None:
        """The result that is this very game, played on to its end."""
        if game.id in self._results and not ousted:
            return self._results[game.id]
        alike = self._results_by_seed.get(game.record.seed, ())
        ending = next((result for result in alike if not parted(game, result)), None)
        return ending if ending and (ousted or is_fork(game)) else None

    def _advance(self, slot: str, save: Save) -> None:
        """Both sides have the same game."""
        held = self._held[slot]
        mine, game = held.game, save.game
        further = len(game.record.actions) > len(mine.record.actions)
        merged, shown = advanced(held, save) if further else advanced(save, held)
        kind = mine.kind
        if game.id == mine.id and touched(save) and (game.kind is Kind.DAILY or not touched(held)):
            kind = game.kind
        self._put(slot, Save(replace(merged, id=mine.id, kind=kind, day=mine.day), shown))
        self.added += further

    def _part(self, slot: str | None, save: Save) -> None:
        """Other moves have the game's id: a result's, or those of our game in `slot`."""
        if slot and save.game.id not in self._results and _outranks(save, self._held[slot]):
            self._fork(self._held[slot], Side.HERE)
            self._put(slot, save)
            self.added += 1
        else:
            self.added += self._fork(save, Side.BACKUP)

    def _share(self, slot: str, save: Save) -> None:
        """Another game has the slot."""
        mine, game = self._held[slot], save.game
        if not touched(save):
            self.clashes.append(Clash(game, Side.BACKUP, Fate.GAVE_WAY, slot))
            return
        if not touched(mine):
            self.clashes.append(Clash(mine.game, Side.HERE, Fate.GAVE_WAY, slot))
            self._put(slot, save)
        elif home(game) in self._held:
            self._fork(save, Side.BACKUP)
        else:
            self.clashes.append(Clash(game, Side.BACKUP, Fate.MOVED, home(game)))
            self._put(home(game), save)
        self.added += 1

    def _fork(self, save: Save, side: Side) -> bool:
        """Keep a game under an id of its own, and return whether it was worth keeping."""
        game = save.game
        if not touched(save):
            self.clashes.append(Clash(game, side, Fate.GAVE_WAY, home(game)))
            return False
        if ending := self._ending(game, ousted=True):
            self.clashes.append(Clash(game, side, Fate.FINISHED, home(ending)))
            return False
        new = fork(save)
        slot = game_slot(new.game.id)
        if slot not in self._held:
            self._put(slot, new)
        fate = Fate.PRACTICE if game.kind.first_attempt else Fate.MOVED
        self.clashes.append(Clash(game, side, fate, slot))
        return True

    def _on_the_dice_of(self, game: Game) -> dict[str, Save]:
        """Our games with that seed, by slot. One with the same id comes first."""
        seed = game.record.seed
        slots = (slot for slot in self._slots_by_seed.get(seed, ()) if slot in self._held)
        slots_in_order = sorted(slots, key=lambda slot: self._held[slot].game.id != game.id)
        return {slot: self._held[slot] for slot in slots_in_order}

    def _hold(self, slot: str, save: Save) -> None:
        self._held[slot] = save
        self._slots_by_seed.setdefault(save.game.record.seed, {})[slot] = None

    def _put(self, slot: str, save: Save) -> None:
        self._hold(slot, save)
        self._lines.put(GAME_FOLDER + slot, [write_save(save)])

    def _empty(self, slot: str) -> None:
        del self._held[slot]
        self._lines.put(GAME_FOLDER + slot, [])


def _same(mine: Save, save: Save, ousted: bool) -> bool:
    """Whether two games are one attempt. Only moves can tell, once it has had to change its id."""
    if parted(mine.game, save.game):
        return False
    if mine.game.id == save.game.id:
        return True
    forked = is_fork(mine.game) or (is_fork(save.game) and not ousted)
    return forked and touched(mine) and touched(save)


def _outranks(save: Save, mine: Save) -> bool:
    on_the_day = (save.game.kind, mine.game.kind) == (Kind.DAILY, Kind.LATE)
    return touched(save) and (on_the_day or not touched(mine))
