"""Storage as ten years of keen play would leave it."""

from dataclasses import replace
from datetime import date, timedelta

from liarsdice.bots import LEVELS, bot
from liarsdice.engine import Match, Record, choose
from liarsdice.games import MAX_MISTAKES, Fault, Kind, Mistake, Player, Result, Scores
from liarsdice.rules import PRESETS, Rules
from liarsdice.store import MemoryStorage
from liarsdice.store.history import KEPT_RECORDS, ref_of
from liarsdice.store.line_store import LineStore
from liarsdice.store.merge_results import Timed, write_results

DAYS, FREE_GAMES = 3653, 10_000
SAMPLES = 8

MEDIUM = LEVELS["medium"]
PLAYERS = (Player(), *[Player(MEDIUM)] * 3)
SCORES = Scores(78, -42, 31, 24, 11, (Mistake(101, Fault.OVERBID),) * MAX_MISTAKES)


def whole_game(rules: Rules, seed: str) -> Record:
    """Four Medium players to the very end, which is as long as a person's game can last."""
    match = Match.start(rules, len(PLAYERS), seed)
    while match.winner is None:
        view = match.view()
        match = match.play(choose(seed, match.round_number, view, bot(MEDIUM).policy(view)))
    return Record.of(match)


def decade(last: date) -> dict[str, str]:
    """Every daily up to `last`, and the free games between, all reviewed and full of mistakes.

    A few real games stand for them all, and the lines are written directly, for speed.
    """
    days = [last - timedelta(back) for back in reversed(range(DAYS))]
    dailies = [whole_game(Rules(), str(day)) for day in days[-SAMPLES:]]
    others = [whole_game(rules, f"{n:016x}") for n, rules in enumerate(PRESETS.values())]

    def result(id_: str, kind: Kind, day: date, record: Record) -> Result:
        return Result(id_, kind, day, record.rules, PLAYERS, 1, 3, record=record, scores=SCORES)

    by_day = [result(str(day), Kind.DAILY, day, dailies[n % SAMPLES]) for n, day in enumerate(days)]
    free = [
        result(f"{n:08x}", Kind.FREE, days[n * DAYS // FREE_GAMES], others[n % len(others)])
        for n in range(FREE_GAMES)
    ]
    free[:-KEPT_RECORDS] = [replace(old, record=None) for old in free[:-KEPT_RECORDS]]

    games = sorted(by_day + free, key=lambda one: one.day)
    began = (days[0] - date(1970, 1, 1)).days * 86_400
    results = {
        (ref_of(one).key, one.id): Timed(one, False, began + n * DAYS * 86_400 // len(games))
        for n, one in enumerate(games)
    }
    storage = MemoryStorage()
    write_results(LineStore(storage), results)
    return storage.items
