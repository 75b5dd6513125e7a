"""A coverage-guided fuzzer for the live protocol. It needs `pip install atheris`.

    python -m tools.live.fuzz guest --seconds 60

The corpus, and any input that fails, are kept in .cache/fuzz/. Pass a failing file with `--replay`.
"""

import argparse
import sys
from pathlib import Path

import atheris  # type: ignore[import-untyped]

with atheris.instrument_imports(include=["liarsdice"]):
    from tools.live.probes import PROBES, examples

CACHE = Path(__file__).parents[2] / ".cache/fuzz"


def main() -> None:
    """Fuzz one probe until it fails or the time is up."""
    parser = argparse.ArgumentParser(description="Fuzz what a live table takes in.")
    parser.add_argument("probe", choices=PROBES)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--replay", type=Path, metavar="FILE", help="run this one input")
    options = parser.parse_args()

    corpus = CACHE / f"live-{options.probe}"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(examples()[options.probe]):
        (corpus / f"example-{number}").write_bytes(data)

    limits = [f"-max_total_time={options.seconds}", "-timeout=5", "-rss_limit_mb=512"]
    words = [sys.argv[0], *limits, f"-artifact_prefix={corpus}-", str(options.replay or corpus)]
    atheris.Setup(words, PROBES[options.probe])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
