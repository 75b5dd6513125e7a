"""Moving old keys to new ones, in steps after any of which the tab may be killed.

An old key goes only once storage holds what came of it, and what is moved twice is merged. Steps
for which there is no room wait in memory, so the player still sees everything.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import count

from liarsdice.formats.entries import read_save, write_save
from liarsdice.formats.results import id_of
from liarsdice.games import Kind, game_slot, parted
from liarsdice.store.forks import fork
from liarsdice.store.history import PLAYED, History, folder_of, month_of
from liarsdice.store.line_store import Edit, Label, LineStore
from liarsdice.store.merge_results import by_spot, merge_results, result_lines, spot_of
from liarsdice.store.migration.reading import NOTES, RECENT, OldResults, month_in
from liarsdice.store.slots import GAME_FOLDER, Slots, advanced

_GAMES, _TABLES, _ROOMS = "regulars-game/", "tables/", "rooms/"
_numbers = count()


def move_rooms(lines: LineStore) -> None:
    """Out of reach of an old tab, which would set today's lines aside. A seat here stays."""
    for key in lines.listing(_TABLES):
        step = _ROOMS + key.removeprefix(_TABLES), f"move {next(_numbers)}"
        lines.edit(*step, _unless_changed([], lines.bodies(key)))
        lines.edit(key, "moved", _becoming(lines, key, []), step)


def move_games(lines: LineStore) -> None:
    """Games against the regulars join the others. An old tab may have played on in its copy."""
    slots = Slots(lines, History(lines))
    for key in lines.listing(_GAMES):
        for save in lines.read(key, read_save)[:1]:
            held, moved = slots.peek(game_slot(save.game.id)), save
            if held:
                moved = fork(save) if parted(held.game, save.game) else advanced(held, save)
            new = GAME_FOLDER + game_slot(moved.game.id)
            step = new, f"move {next(_numbers)}"
            lines.edit(*step, _unless_changed(lines.bodies(new), [write_save(moved)]))
            lines.edit(key, "moved", _becoming(lines, key, []), step)


def move_results(lines: LineStore, home: LineStore) -> None:
    """A month at a time, so that storage never holds much twice."""
    before: tuple[Label, ...] = ()
    for key, edit in list(_steps(lines, OldResults(lines, home))):
        step = key, f"move {next(_numbers)}"
        lines.edit(*step, edit, *before)
        before = (step,)


def _steps(lines: LineStore, old: OldResults) -> Iterator[tuple[str, Edit]]:
    theirs = by_spot(result for results in old.filed.values() for result in results)
    merged, _ = merge_results(by_spot(History(lines).all()), theirs, ())
    new = {key: list[str]() for key in lines.listing(PLAYED)} | result_lines(merged.values())

    # A daily that becomes practice must be there before it leaves the dailies.
    changed = [key for key in new if lines.bodies(key) != new[key]]
    changed.sort(key=lambda key: key.startswith(folder_of(Kind.DAILY)))
    needs = {key: [key[-7:]] for key in changed}
    for key, results in old.filed.items():
        needs[key] = [month_of(merged.get(spot_of(result), result).day) for result in results]
    needs |= {key: [key.split("/")[1]] for key in lines.listing(NOTES)}
    needs |= {key: [*map(month_in, times)] for key, times in old.orders.items()}

    sizes = Counter[str]()
    for key in changed:
        sizes[key[-7:]] += sum(map(len, new[key]))
    # A key's turn is that of the last month that it has to do with. The smallest months go first,
    # since each makes room for the next.
    keys = sorted(needs, key=lambda key: max([(0, ""), *((sizes[it], it) for it in needs[key])]))
    # If it can go first, that makes room for the first month.
    for key in [*keys, RECENT] if old.needs_recent else [RECENT, *keys]:
        yield key, _becoming(lines, key, new.get(key, []))


def _becoming(lines: LineStore, key: str, bodies: list[str]) -> Edit:
    """It may have to wait, so it undoes nothing that another tab has done meanwhile."""
    was, will_be = set(lines.bodies(key)), set(bodies)
    gone, new = was - will_be, will_be - was

    def edit(now: list[str]) -> list[str]:
        kept = {*now} - gone
        # That tab may have moved a result too, and since added to it.
        moved = set(map(id_of, kept - will_be))
        return sorted(kept | {body for body in new if id_of(body) not in moved})

    return edit


def _unless_changed(was: list[str], bodies: list[str]) -> Edit:
    """Another tab may move the game too while this waits, and play on."""
    return lambda now: bodies if now == was else now
