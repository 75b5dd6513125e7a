"""Storage as ten years of keen play would leave it."""

from dataclasses import replace
from datetime import date, timedelta

from liarsdice.bots import LEVELS, REGULARS, bot
from liarsdice.engine import Match, Record, choose
from liarsdice.games import MAX_MISTAKES, Fault, Kind, Lineage, Mistake, Player, Result, Scores
from liarsdice.games.result import REVIEW, THEMES, Losses, Note
from liarsdice.rules import PRESETS, Rules
from liarsdice.store import MemoryStorage
from liarsdice.store.line_store import LineStore
from liarsdice.store.merge_results import result_lines

DAYS, FREE_GAMES = 3653, 10_000
SAMPLES = 8

MEDIUM = LEVELS["medium"]
PLAYERS = (Player(), *[Player(MEDIUM)] * 3)
SCORES = Scores(
    78,
    -42,
    31,
    24,
    11,
    (Mistake(101, Fault.OVERBID),) * MAX_MISTAKES,
    Note(REVIEW, ()),
    (Losses(8, 75),) * len(THEMES),
)


def whole_game(rules: Rules, seed: str) -> Record:
    """Four Medium players to the very end, which is as long as a person's game can last."""
    match = Match.start(rules, len(PLAYERS), seed)
    while match.winner is None:
        view = match.view()
        match = match.play(choose(seed, match.round_number, view, bot(MEDIUM).policy(view)))
    return Record.of(match)


def decade(last: date, duels: int = 0) -> dict[str, str]:
    """Every daily up to `last`, free games and `duels` between, all full of mistakes.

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

    pair = Player(), Player(REGULARS["finch"])
    ladder = [
        Result(f"f{n:07x}", Kind.LADDER, days[n * DAYS // duels], Rules(), pair, 1 + n % 2)
        for n in range(duels)
    ]
    free += (replace(duel, scores=SCORES, lineage=Lineage()) for duel in ladder)

    games = sorted(by_day + free, key=lambda one: one.day)
    began = (days[0] - date(1970, 1, 1)).days * 86_400
    step, storage = DAYS * 86_400 // len(games), MemoryStorage()
    timed = (replace(one, time=began + n * step) for n, one in enumerate(games))
    for key, bodies in result_lines(timed).items():
        LineStore(storage).put(key, bodies)
    return storage.items
