"""The `liarsdice arena` command, and what `liarsdice round-robin` shares with it."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from liarsdice.arena.contest import MAX_JOBS, Contest
from liarsdice.arena.players import ArenaError
from liarsdice.bots import LEVELS, REGULARS
from liarsdice.rules import PRESETS, NotationError, Rules
from liarsdice.rules.options import check_seats

PLAYER_HELP = f"{', '.join([*LEVELS, *REGULARS])}, an id such as medium-1, or yours as module:name"
_BAD_INPUT, _INTERRUPTED, _CLOSED_PIPE = 2, 130, 141
_USUAL_SEATS = 4


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments on its parser."""
    parser.description = (
        "Measure how often one player wins against others. Each deal is played once from every "
        "seat, on the same dice. A player who learns starts afresh every 20 matches."
    )
    parser.add_argument("player", type=player_name, help=PLAYER_HELP)
    parser.add_argument(
        "opponents",
        nargs="+",
        type=player_name,
        metavar="opponent",
        help="one player for all the other seats, or one for each, in turn order",
    )
    parser.add_argument(
        "--seats", type=int, help=f"2 to 6 (default: {_USUAL_SEATS}, or as many as are named)"
    )
    parser.add_argument(
        "--matches", type=int, default=4000, help="rounded up to whole deals (default: %(default)s)"
    )
    add_shared_arguments(parser)


def run(args: Namespace) -> int:
    """Hold the contest, print its result, and return the exit status."""
    return exit_status("arena", lambda: _hold(args))


def player_name(typed: str) -> str:
    """Ours may be typed in any case. In `module:name` the case matters."""
    return typed if ":" in typed else typed.lower()


def add_shared_arguments(parser: ArgumentParser) -> None:
    """Declare `--rules`, `--seed` and `--jobs`."""
    parser.add_argument(
        "--rules",
        default=str(Rules()),
        help=f"{', '.join(PRESETS)}, with any changes: pub+dice=3 (default: %(default)s)",
    )
    parser.add_argument("--seed", default="arena", help="decides all dice (default: %(default)s)")
    add_jobs_argument(parser)


def add_jobs_argument(parser: ArgumentParser) -> None:
    """Declare `--jobs`, the number of processes to play in."""
    cores = min(os.cpu_count() or 1, MAX_JOBS)
    parser.add_argument("--jobs", type=int, default=cores, help="processes (default: one a core)")


def exit_status(command: str, work: Callable[[], None]) -> int:
    """Do a command's work, and say in plain words why if it stops."""
    # An installed command, unlike `python -m`, does not look for modules where it is run.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        work()
        sys.stdout.flush()
    except BrokenPipeError:
        # Or Python would fail to flush again as it exits, and say so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE
    except (ArenaError, NotationError) as error:
        print(f"liarsdice {command}: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        print(f"liarsdice {command}: interrupted", file=sys.stderr)
        return _INTERRUPTED
    return 0


def _hold(args: Namespace) -> None:
    opponents = _opponents(args.opponents, args.seats)
    contest = Contest(args.player, opponents, Rules.parse(args.rules), args.seed)
    score = contest.run(args.matches, args.jobs)
    low, high = score.interval
    print(f"{contest.player} against {', '.join(opponents)} under {contest.rules}")
    print(f"won {score.wins:,} of {score.matches:,} matches: {score.share:.1%}")
    print(f"95% interval {low:.1%} to {high:.1%}; even is {1 / contest.seats:.1%}")


def _opponents(named: list[str], seats: int | None) -> tuple[str, ...]:
    if seats is None:
        seats = _USUAL_SEATS if len(named) == 1 else len(named) + 1
    check_seats(seats)
    if len(named) == 1:
        return tuple(named) * (seats - 1)
    if len(named) != seats - 1:
        raise ArenaError(f"{len(named)} opponents make {len(named) + 1} seats, not {seats}")
    return tuple(named)
