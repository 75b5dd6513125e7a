"""The flags of `build.py`."""

import argparse
import sys

from liarsdice.host import (
    HostError,
    add_out_flag,
    add_relay_flag,
    add_serving_flags,
    serve,
    write_site,
)
from tools.build.assemble import build_site
from tools.build.preview import site_address, with_preview
from tools.build.relays import public_relays, relay_python
from tools.build.workspace import ROOT, BuildError


def main() -> int:
    """Build, then write or serve the site. Returns the exit status."""
    parser = argparse.ArgumentParser(description="Build Liar's Dice as a static site.")
    add_out_flag(parser, "write the site to DIR (default: dist/site)")
    parser.add_argument("--serve", action="store_true", help="serve it, and open the browser")
    add_serving_flags(parser)
    add_relay_flag(parser)
    parser.add_argument(
        "--site-url",
        type=site_address,
        metavar="URL",
        help="where the site will be published, so that previews of its links have a picture",
    )
    args = parser.parse_args()
    if not args.serve and (args.port is not None or args.no_browser):
        parser.error("--port and --no-browser go with --serve")
    folder = args.out or ROOT / "dist" / "site"
    try:
        files = build_site(args.relay or public_relays())
        write_site(with_preview(files, args.site_url) if args.site_url else files, folder)
        print(f"Wrote the site to {folder}", flush=True)
        if args.serve:
            serve(
                folder,
                args.port,
                open_browser=not args.no_browser,
                relays=args.relay,
                relay_python=relay_python,
            )
    except (BuildError, HostError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("build.py: interrupted", file=sys.stderr)
        return 130
    return 0
