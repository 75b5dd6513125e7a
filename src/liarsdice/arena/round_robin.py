"""Every player against every other, one against one, and the standings that follow."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple

from liarsdice.arena.bradley_terry import fit
from liarsdice.arena.contest import MAX_MATCHES, Contest, check_seed, run_all
from liarsdice.arena.players import ArenaError, id_of
from liarsdice.arena.score import Score, Z
from liarsdice.rating import SCALE
from liarsdice.rules import Rules

AVERAGE = 1500
MAX_PLAYERS = 40


class Standing(NamedTuple):
    """A player's rating with its 95% interval, and their wins against all the others."""

    id: str
    rating: int
    low: int
    high: int
    wins: int
    matches: int


@dataclass(frozen=True, slots=True)
class Standings:
    """The players, best first, and the first one's score in each pair of ids."""

    rules: Rules
    seed: str
    players: tuple[Standing, ...]
    pairs: dict[tuple[str, str], Score]

    def __str__(self) -> str:
        each = next(iter(self.pairs.values())).matches
        width = max(len("player"), *(len(player.id) for player in self.players))
        lines = [
            f"{len(self.players)} players under {self.rules}, {each:,} matches for each pair",
            f"{'player':{width}}  rating  95% interval     won",
        ]
        for id_, rating, low, high, wins, matches in self.players:
            lines.append(f"{id_:{width}}  {rating:6}  {low:4} to {high:4}  {wins / matches:6.1%}")
        return "\n".join(lines)

    def as_json(self) -> str:
        """The released shape, which `docs/library.md` describes."""
        document = {
            "format": "liarsdice-standings",
            "version": 1,
            "rules": str(self.rules),
            "seed": self.seed,
            "players": [player._asdict() for player in self.players],
            "pairs": [
                {"player": one, "opponent": other, "wins": score.wins, "matches": score.matches}
                for (one, other), score in self.pairs.items()
            ],
        }
        return json.dumps(document, indent=2) + "\n"


def round_robin(
    names: Sequence[str], rules: Rules, matches: int, seed: str = "arena", jobs: int = 1
) -> Standings:
    """Play `matches` for each pair. Neither `jobs` nor the order of `names` changes anything."""
    check_seed(seed)
    ids = _ids(names)
    pairs = list(combinations(ids, 2))
    most = MAX_MATCHES // len(pairs)
    if not 1 <= matches <= most:
        raise ArenaError(f"matches for each pair run from 1 to {most:,}, not {matches:,}")
    contests = [Contest(one, (other,), rules, _seed(seed, one, other)) for one, other in pairs]
    scores = run_all(contests, matches, jobs)
    by_number = dict(zip(combinations(range(len(ids)), 2), scores, strict=True))
    wins = [0] * len(ids)
    for (one, other), score in by_number.items():
        wins[one] += score.wins
        wins[other] += score.matches - score.wins
    played, players = scores[0].matches * (len(ids) - 1), []
    for id_, won, (strength, error) in zip(ids, wins, fit(len(ids), by_number), strict=True):
        rating, low, high = (round(AVERAGE + SCALE * (strength + z * error)) for z in (0, -Z, Z))
        players.append(Standing(id_, rating, low, high, won, played))
    players.sort(key=lambda player: (-player.rating, -player.wins))
    return Standings(rules, seed, tuple(players), dict(zip(pairs, scores, strict=True)))


def _ids(names: Sequence[str]) -> list[str]:
    if not 1 < len(names) <= MAX_PLAYERS:
        raise ArenaError(f"name 2 to {MAX_PLAYERS} players, not {len(names)}")
    named: dict[str, str] = {}
    for name in names:
        if earlier := named.get(id_ := id_of(name)):
            raise ArenaError(f"{earlier} and {name} are the same player: name each once")
        named[id_] = name
    return sorted(named)


def _seed(seed: str, one: str, other: str) -> str:
    """Each pair has dice of its own, since the fit takes the pairs to be independent."""
    return sha256(f"{seed} {one} {other}".encode()).hexdigest()[:16]
