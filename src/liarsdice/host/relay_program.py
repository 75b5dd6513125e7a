"""Runs nostr-sdk's relay on 127.0.0.1, prints its port, and stops when its input closes.

This is run as a script, perhaps by another Python, so it imports nothing of ours.
"""

import asyncio
import signal
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit  # type: ignore[import-untyped]


async def main(port: int, events_a_minute: int, page: int) -> None:
    """Port 0 is any free one. `page` is the most stored events given for one query."""
    builder = LocalRelayBuilder().addr("127.0.0.1").max_filter_limit(page)
    builder = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=events_a_minute))
    relay = (builder.port(port) if port else builder).build()
    await relay.run()
    print(str(await relay.url()).rstrip("/").rpartition(":")[2], flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the program that started this.
    asyncio.run(main(*map(int, sys.argv[1:])))
