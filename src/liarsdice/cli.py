"""The `liarsdice` command: serves or writes out the site, checks its relays, or runs the arena."""

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from liarsdice.arena import command as arena
from liarsdice.arena import round_robin_command as round_robin
from liarsdice.host import (
    HostError,
    add_out_flag,
    add_relay_flag,
    add_serving_flags,
    check_command,
    python_with_relay,
    read_site,
    serve,
    with_relays,
    write_site,
)

SITE = Path(__file__).parent / "built_site"
"""Where a wheel has the site."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = _parser()
    args = parser.parse_args(argv)
    if args.command == "arena":
        return arena.run(args)
    if args.command == "round-robin":
        return round_robin.run(args)
    if args.out and (args.port is not None or args.no_browser):
        parser.error(
            "--out writes the site and does not serve it: leave out --port and --no-browser"
        )
    try:
        if args.command == "check-relays":
            return check_command.run(args, SITE)
        if not SITE.is_dir():
            raise HostError("This copy has no built site. In a checkout: python3 build.py --serve")
        if args.out:
            files = read_site(SITE)
            write_site(with_relays(files, args.relay) if args.relay else files, args.out)
            print(f"Wrote the site to {args.out}")
        else:
            serve(
                SITE,
                args.port,
                open_browser=not args.no_browser,
                relays=args.relay,
                relay_python=python_with_relay,
            )
    except HostError as error:
        print(f"liarsdice: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="liarsdice", description="Play Liar's Dice in your browser, served on 127.0.0.1."
    )
    parser.add_argument("--version", action="version", version=f"liarsdice {_version()}")
    add_serving_flags(parser)
    add_out_flag(parser, "write the static site to DIR instead of serving it")
    add_relay_flag(parser)
    commands = parser.add_subparsers(dest="command", title="other commands")
    arena.add_arguments(commands.add_parser("arena", help="play computer players against others"))
    round_robin.add_arguments(commands.add_parser("round-robin", help="rate computer players"))
    check_command.add_arguments(commands.add_parser("check-relays", help="try a site's relays"))
    return parser


def _version() -> str:
    try:
        return metadata.version("liarsdice")
    except metadata.PackageNotFoundError:
        return "(not installed)"
