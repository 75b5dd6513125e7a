"""The figures in docs/protocol.md.

python -m tools.live simulate --games 10000
python -m tools.live messages
python -m tools.live rejoin
"""

import argparse
import random
import statistics
import time
from collections import Counter

from liarsdice.play import ComputerSeat
from tools.live.simulation import Simulation
from tools.live.tables import Gathering


def simulate(games: int) -> None:
    counts, failed = Counter[str](), 0
    for seed in range(games):
        try:
            counts += Simulation(seed).run()
        except AssertionError as error:
            failed += 1
            print(f"seed {seed}: {error}", flush=True)
    print(*(f"{count:,} {what}" for what, count in sorted(counts.items())), sep="\n")
    if failed:
        raise SystemExit(f"{failed} failed")


def messages(games: int) -> None:
    """Count all that four people send, lobby included, if they play as Medium does."""
    for rules in ("wild-ones", "spot-on", "dudo", "pub", "wild-ones+anyone-calls=yes"):
        sent = sorted(len(_as_mediums(Gathering(4, rules, seed)).log) for seed in range(games))
        print(f"{rules}: median {statistics.median(sent):.0f}, most {sent[-1]}")


def _as_mediums(table: Gathering) -> Gathering:
    medium = ComputerSeat("medium-1", str(table.seed))
    table.start()
    while mover := next(((n, r) for n, r in table.present if r.game and r.game.my_turn), None):
        seat, room = mover
        assert room.game and room.game.state
        table.send(seat, room.play(medium.answer(room.game.state.sight(seat))))
    return table


def rejoin(games: int) -> None:
    """Time a new room taking in, in a random order, a game of six that is 200 moves in."""
    times, sizes = [], []
    for seed in range(games):
        table = Gathering(6, "wild-ones", seed).start()
        if all(table.step() for _ in range(200)):
            random.Random(seed).shuffle(table.log)
            began = time.perf_counter()
            game = table.room(1, table.log).game
            assert game and game.state and game.state.table.move_count == 200
            times.append(1000 * (time.perf_counter() - began))
            sizes.append(len(table.log))
    print(f"{len(times)} games of about {statistics.median(sizes):.0f} messages:", end=" ")
    print(f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")


def main() -> None:
    jobs = {"simulate": (simulate, 10_000), "messages": (messages, 100), "rejoin": (rejoin, 20)}
    parser = argparse.ArgumentParser(description="Measure the protocol of live tables.")
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    job, usual = jobs[options.job]
    job(options.games or usual)


if __name__ == "__main__":
    main()
