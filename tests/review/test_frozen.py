"""How review 3 scores. Friends compare scores, so a change to these is a new `REVIEW`."""

from hashlib import sha256

import pytest

from liarsdice.bots import bot
from liarsdice.review import review
from tools.review.scores import at_random, finish, played, seated

DIGESTS = {
    "wild-ones": "5703482eb7a4b686e403ee363c023dc9",
    "spot-on": "3ae77928ee9d0cd49ff71d30903620c7",
    "dudo": "7d2eedbb83a14f68e7d3d806ce865ae8",
    "pub": "66b46b488a0dbe4adb8b3c6d13f00a36",
    "dudo+anyone-calls=yes+dice=3": "043c710ac2a64f3f600aab1f610366df",
    "pub+ones=wild-high+exact=spot-on+dice=2": "077e98be850db7da5dde913de8a45540",
    "spot-on+exact=calza+palifico=yes+dice=2": "8a738ab923cbc3922e2d814f3bc60f3c",
    "spot-on+open-ones=no+dice=1": "d94ba09704a312a5e51ed84fa7fa7a58",
}
TABLES = (
    ("hard-1", "medium-1", "medium-1", "medium-1"),
    ("medium-1", "master-1"),
    ("master-1", "easy-1"),
    ("random", "otto-1", "hard-2"),
    ("easy-1", "medium-1", "easy-1", "medium-1", "easy-1", "medium-1"),
)
"""The first seat is the one reviewed."""


def reviews(rules):
    for number, names in enumerate(TABLES):
        policies = [at_random if name == "random" else bot(name).policy for name in names]
        record = played(f"frozen-{rules}-{number}", policies, rules)
        yield finish(review(record, seated(*names[1:]), 0))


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
def test_a_game_is_scored_as_it_always_has_been(rules):
    assert digest(rules) == DIGESTS[rules]
