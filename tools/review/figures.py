"""Printing the benchmark's figures as docs/review.md shows them."""

from collections.abc import Sequence
from statistics import fmean, pstdev


def row(*cells: object) -> None:
    """Print one row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def mean(values: Sequence[float]) -> str:
    """The mean, with its 95% margin."""
    return f"{fmean(values):.1f} ± {1.96 * pstdev(values) / len(values) ** 0.5:.1f}"


def share(flags: Sequence[bool]) -> str:
    """The percentage that are set, with its 95% margin."""
    return mean([100 * flag for flag in flags]).replace(" ±", "% ±")
