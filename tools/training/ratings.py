"""Fit the regulars' ratings by a round robin, and print them for `rating/regulars.py`."""

from argparse import ArgumentParser

from liarsdice.arena.command import add_jobs_argument
from liarsdice.arena.round_robin import round_robin
from liarsdice.bots import REGULARS
from liarsdice.rating import RATINGS
from liarsdice.rules import Rules

ANCHOR = "finch-1"


def main() -> None:
    """Print the ratings, and then the same as Python."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=600, help="for each pair")
    add_jobs_argument(parser)
    args = parser.parse_args()
    ids = list(dict.fromkeys([ANCHOR, *REGULARS.values()]))
    standings = round_robin(ids, Rules(), args.matches, jobs=args.jobs)
    players = {player.id: player for player in standings.players}
    shift = RATINGS[ANCHOR] - players[ANCHOR].rating
    print("| Regular | Rating | 95% interval |\n|---|---|---|")
    for id_, rating, low, high, *_ in map(players.__getitem__, ids):
        print(f"| `{id_}` | {rating + shift} | {low + shift}–{high + shift} |")
    print("\nRATINGS = {")
    for id_ in ids:
        print(f'    "{id_}": {players[id_].rating + shift},')
    print("}")


if __name__ == "__main__":
    main()
