"""The `liarsdice round-robin` command."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from liarsdice.arena.command import PLAYER_HELP, add_shared_arguments, exit_status, player_name
from liarsdice.arena.players import ArenaError
from liarsdice.arena.round_robin import round_robin
from liarsdice.bots import LEVELS, REGULARS
from liarsdice.rules import Rules


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments on its parser."""
    parser.description = "Play every pair of players, one against one, and rate them."
    parser.add_argument("players", nargs="+", type=player_name, metavar="player", help=PLAYER_HELP)
    parser.add_argument(
        "--matches", type=int, default=1000, help="for each pair (default: %(default)s)"
    )
    parser.add_argument("--json", metavar="FILE", help="also write the standings to FILE")
    add_shared_arguments(parser)


def run(args: Namespace) -> int:
    """Hold the round robin, print its standings, and return the exit status."""
    return exit_status("round-robin", lambda: _hold(args))


def _hold(args: Namespace) -> None:
    if args.json is not None:
        _check_writable(args.json)
    standings = round_robin(
        args.players, Rules.parse(args.rules), args.matches, args.seed, args.jobs
    )
    # Each is done whatever becomes of the other: a disk fills, and a pipe closes.
    try:
        if args.json is not None:
            with _writing(args.json):
                Path(args.json).write_text(standings.as_json(), "utf-8")
    finally:
        print(standings, flush=True)


def _check_writable(name: str) -> None:
    """Find out now, not after an hour of play, and leave what is there as it is."""
    if name.lower() in {"", "-", *LEVELS, *REGULARS}:
        raise ArenaError(f"--json needs a file, such as standings.json, not {name!r}")
    with _writing(name):
        existed = os.path.lexists(name)
        os.close(os.open(name, os.O_WRONLY | os.O_CREAT, 0o666))
        if not existed:
            Path(name).unlink()


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ArenaError(f"cannot write {name}: {error.strerror}") from None
