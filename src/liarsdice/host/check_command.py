"""`liarsdice check-relays`: which of a site's relays would carry a game, and why not."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from urllib.request import urlopen

from liarsdice.host.errors import HostError
from liarsdice.host.relays import named_relays, relay_address

_HEAD_BYTES = 100_000
"""The policy is at the top of the page."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.description = (
        "Try each relay of a site as a live table and a group would, with 45 events of its own. "
        "The exit status is 0 if at least one would carry a game at full speed."
    )
    parser.add_argument(
        "site",
        nargs="?",
        metavar="SITE",
        help="a built site's folder or web address; by default, the site that --out writes",
    )
    parser.add_argument(
        "--relay",
        action="append",
        dest="relays",  # Its own name, or it would erase a --relay given before the command.
        type=relay_address,
        metavar="URL",
        help="try this relay, in place of a site's; may be repeated",
    )


def run(args: argparse.Namespace, own_site: Path) -> int:
    """Print the findings, and return the exit status. Raises `HostError` if it cannot begin."""
    given = [*(args.relay or ()), *(args.relays or ())]
    if given and args.site is not None:
        raise HostError("Give either a site or --relay, not both.")
    if not (given or args.site is not None or own_site.is_dir()):
        raise HostError("This copy has no built site. Name one, such as dist/site, or a --relay.")
    site = str(own_site) if args.site is None else args.site
    relays = list(dict.fromkeys(given)) or _relays_of(site)
    if not (find_spec("nostr_sdk") and find_spec("websockets")):
        raise HostError('To check relays, run this in the game\'s source: pip install ".[relay]"')
    return _check(relays, _origin(site))


def _origin(site: str) -> str | None:
    """What a browser at that site would tell a relay. A folder has none."""
    if not site.lower().startswith(("http://", "https://")):
        return None
    return "/".join(site.lower().partition("#")[0].partition("?")[0].split("/")[:3])


def _relays_of(site: str) -> list[str]:
    path = Path(site)
    try:
        if _origin(site):
            source = urlopen(site, timeout=20)
        else:
            source = (path / "index.html" if path.is_dir() else path).open("rb")
        with source:
            relays = named_relays(source.read(_HEAD_BYTES))
    except (OSError, ValueError, HTTPException) as error:
        hint = " For a relay, use --relay." if site.lower().startswith(("ws:", "wss:")) else ""
        raise HostError(f"Could not read the site at {site}: {error}.{hint}") from error
    if not relays:
        raise HostError(f"The page at {site} names no relay. Is it a build of this game?")
    return relays


def _check(relays: list[str], origin: str | None) -> int:
    from liarsdice.host.relay_trial import Trial, Verdict

    print(f"Trying {len(relays)} {'relay' if len(relays) == 1 else 'relays'}...", flush=True)
    good = 0
    with ThreadPoolExecutor(len(relays)) as pool:
        trials = pool.map(lambda relay: Trial(relay, origin).run(), relays)
        for relay, findings in zip(relays, trials, strict=True):
            good += findings.verdict is Verdict.YES
            print(f"\n{relay} {findings.verdict.value}")
            for step, outcome in findings.steps:
                print(f"  {step:8} {outcome}", flush=True)
    print(f"\n{good} of {len(relays)} would carry a game at full speed. One is enough.")
    return 0 if good else 1
