"""Friends compare scores across releases, so only a deliberate refit may change these digests."""

from hashlib import sha256

import pytest

from liarsdice.bots import bot
from liarsdice.review import review
from liarsdice.review.game import GradedMove
from tools.review.scores import at_random, finish, played

DIGESTS = {
    "wild-ones": "eb33adbac5eacd0c01df9dc4fb9e7777",
    "spot-on": "48120637cd86c76408e4714b4e098f54",
    "dudo": "1c4f9621e993f321cd643adb05e24e6c",
    "pub": "4ebc997389383f77a6dec7b6c9b222a8",
    "dudo+anyone-calls=yes+dice=3": "9243b14e2afa4d77a23b67f830cb2f5e",
    "pub+ones=wild-high+exact=spot-on+dice=2": "7a96e49647d3eda2b4d624397fe48f2b",
    "spot-on+exact=calza+palifico=yes+dice=2": "bfa14348457cf5846c38c1958a58edac",
    "spot-on+open-ones=no+dice=1": "13e61eb68e2f339264ccc238399bd9c4",
}
TABLES = (
    ("hard-1", "medium-1", "medium-1", "medium-1"),
    ("medium-1", "master-1"),
    ("master-1", "easy-1"),
    ("random", "easy-1", "hard-1"),
    ("easy-1", "medium-1", "easy-1", "medium-1", "easy-1", "medium-1"),
)
"""The first seat is the one reviewed."""


def reviews(rules):
    for number, names in enumerate(TABLES):
        policies = [at_random if name == "random" else bot(name).policy for name in names]
        record = played(f"frozen-{rules}-{number}", policies, rules)
        yield finish(review(record, 0, among_mediums=set(names[1:]) == {"medium-1"}))


def lines(found):
    """Chances are cut to a tenth of a point, so that a float's last bits cannot matter."""
    yield f"skill {found.skill} luck {found.luck}"
    yield " ".join(str(decision.at) for decision in found.highlights)
    yield " ".join(f"{at}:{chance:.3f}" for at, chance in found.curve)
    for d in found.decisions:
        fault = d.fault.value if d.fault else "-"
        yield f"{d.at} {d.action} {d.best} {fault} {d.bluff} {d.value:.3f} {d.cost:.3f}"


def digest(rules):
    text = "\n".join(line for found in reviews(rules) for line in lines(found))
    return sha256(text.encode()).hexdigest()[:32]


@pytest.mark.parametrize("rules", DIGESTS)
def test_a_game_is_scored_as_it_always_has_been(rules, monkeypatch):
    if "anyone-calls" in rules:  # Review 1 counted right passes. That is its only difference.
        monkeypatch.setattr(GradedMove, "easy", False)
    assert digest(rules) == DIGESTS[rules]


def test_right_passes_are_left_out_of_skill_since_review_2():
    skills = [found.skill for found in reviews("dudo+anyone-calls=yes+dice=3")]
    assert skills == [93, 95, 100, 13, 42]
