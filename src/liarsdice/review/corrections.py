"""Chances that were played out against sound players, in puzzles that the critic misjudges."""

from functools import cache

from liarsdice.review.data import FOLDER
from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.rules import Action, View, parse_action

PATH = f"{FOLDER}corrections.txt"


def corrected(view: View, against: Opponents) -> dict[Action, float]:
    """The chances that take the place of the critic's. Most positions have none."""
    found = corrections().get(str(view), "") if set(against) == {SOUND} else ""
    pairs = (word.split("=") for word in found.split())
    return {parse_action(move): float(chance) for move, chance in pairs}


@cache
def corrections() -> dict[str, str]:
    """From lines such as `wild-ones 2,3 245 3x6 > liar=0.4127 4x2=0.3550`."""
    with open(PATH, "rb") as file:  # noqa: PTH123 (the page has no pathlib)
        lines = (line.decode().split(">") for line in file)
        return {position.strip(): found for position, found in lines}
