"""The figures in docs/protocol.md.

python -m tools.live simulate --games 10000
python -m tools.live variants --games 300
python -m tools.live messages
python -m tools.live rejoin
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable

from liarsdice.engine import Sight
from liarsdice.play import ComputerSeat
from liarsdice.rules import PRESETS, Action, Call
from tools.live.simulation import MORE_RULES, RULES, Simulation
from tools.live.tables import Gathering


def simulate(games: int, among: tuple[str, ...] = RULES) -> None:
    counts, failed = Counter[str](), 0
    for seed in range(games):
        try:
            counts += Simulation(seed, among).run()
        except AssertionError as error:
            failed += 1
            print(f"seed {seed}: {error}", flush=True)
        if seed % 1000 == 999:
            print(f"{seed + 1:,} played", file=sys.stderr)
    print(*(f"{count:,} {what}" for what, count in sorted(counts.items())), sep="\n")
    if failed:
        raise SystemExit(f"{failed} failed")


def variants(games: int) -> None:
    """The same, with stars, zhai, lives and Perudo's published rules."""
    simulate(games, MORE_RULES)


def messages(games: int) -> None:
    """Count all that four people send, lobby included, if they play as Medium does."""
    for rules in (*PRESETS, "wild-ones+anyone-calls=yes"):
        sent = []
        for seed in range(games):
            table = Gathering(4, rules, seed).start()
            while _move(table, ComputerSeat("medium-1", str(seed)).answer):
                pass
            sent.append(len(table.log))
        print(f"{rules}: median {statistics.median(sent):.0f}, most {max(sent)}")


def rejoin(games: int) -> None:
    """Time a new room taking in, in a random order, a game of six that is 200 moves in."""
    times = []
    for seed in range(games):
        table = Gathering(6, "wild-ones", seed).start()
        for _ in range(200):
            _move(table, _eight_moves_a_round)
        random.Random(seed).shuffle(table.log)
        began = time.process_time()
        game = table.room(1, table.log).game
        assert game and game.state and game.state.table.move_count == 200
        times.append(1000 * (time.process_time() - began))
    print(f"about {len(table.log)} messages:", end=" ")
    print(f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")


def _eight_moves_a_round(sight: Sight) -> Action:
    return sight.table.now.legal_bids()[0] if len(sight.table.moves) < 7 else Call.LIAR


def _move(table: Gathering, choose: Callable[[Sight], Action]) -> bool:
    for seat, room in table.present:
        if room.game and room.game.state and room.game.my_turn:
            table.send(seat, room.play(choose(room.game.state.sight(seat))))
            return True
    return False


def main() -> None:
    jobs: dict[str, tuple[Callable[[int], None], int]] = {
        "simulate": (simulate, 10_000),
        "variants": (variants, 300),
        "messages": (messages, 100),
        "rejoin": (rejoin, 20),
    }
    parser = argparse.ArgumentParser(description="Measure the protocol of live tables.")
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    job, usual = jobs[options.job]
    job(options.games or usual)


if __name__ == "__main__":
    main()
