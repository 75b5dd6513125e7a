"""All that knows how releases 1.0.0 and 1.1.0 laid out storage. `migrate` is its one entry."""

from liarsdice.store.line_store import LineStore

_OLD_KEYS = (
    "dailies/",
    "results/",
    "live/",
    "regulars/",
    "regulars-game/",
    "recent",
    "order/",
    "reviews/",
    "tables/",
)


def migrate(lines: LineStore, home: LineStore | None = None) -> None:
    """Merge whatever is under the old keys into today's. `home` is where a backup is bound for."""
    if any(map(lines.bodies, lines.listing(_OLD_KEYS))):
        from liarsdice.store.migration.moving import move_games, move_results, move_rooms

        move_rooms(lines)
        move_games(lines)
        move_results(lines, home or lines)
