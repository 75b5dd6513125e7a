"""A coverage-guided fuzzer for every parser. It needs `pip install atheris`.

    python -m tools.saves.fuzz link --seconds 60

The corpus, and any input that fails, are kept in .cache/fuzz/. Pass a failing file with `--replay`.
"""

import argparse
import sys
from pathlib import Path

import atheris  # type: ignore[import-untyped]

with atheris.instrument_imports(include=["liarsdice"]):
    from tools.saves.probes import PROBES, examples

CACHE = Path(__file__).parents[2] / ".cache/fuzz"


def main() -> None:
    """Fuzz one probe until it fails or the time is up."""
    parser = argparse.ArgumentParser(description="Fuzz one family of parsers.")
    parser.add_argument("probe", choices=PROBES)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--replay", type=Path, metavar="FILE", help="run this one input")
    options = parser.parse_args()

    corpus = CACHE / options.probe
    corpus.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(examples()[options.probe]):
        (corpus / f"example-{number}").write_text(text, "utf-8")

    def run(data: bytes) -> None:
        # Bytes that are not UTF-8 become lone surrogates, which a browser's strings can hold too.
        PROBES[options.probe](data.decode("utf-8", "surrogateescape"))

    limits = [f"-max_total_time={options.seconds}", "-timeout=5", "-rss_limit_mb=512"]
    inputs = str(options.replay or corpus)
    atheris.Setup([sys.argv[0], *limits, f"-artifact_prefix={corpus}-", inputs], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
