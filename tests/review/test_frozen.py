"""How review 3 scores. Friends compare scores, so a change to these is a new `REVIEW`."""

from hashlib import sha256

import pytest

from liarsdice.bots import bot
from liarsdice.games import Player
from liarsdice.games.result import REVIEW
from liarsdice.review import review
from tools.benchmark.review.scores import finish, played, seated
from tools.scripts.mindless import at_random

DIGESTS = {
    "wild-ones": "896a23b6af65977611b9f572e063daf4",
    "spot-on": "284c99f9ca58874e9f8415758dbe52c6",
    "dudo": "34394dbe3028ac7e1082e623127f2333",
    "pub": "d25533436d59e319fd8899c4997b16ab",
    "dudo+anyone-calls=yes+dice=3": "1b43aaf9bba65c7ebb0eacda35b89c8c",
    "pub+ones=wild-high+exact=spot-on+dice=2": "4fa14760314073c2cae9f18a0e3ebeb3",
    "spot-on+exact=calza+palifico=yes+dice=2": "189a37304e634be5527be94538c35ab0",
    "spot-on+open-ones=no+dice=1": "d0d8f005e4266ddfc7155629e65e9082",
    "bluff": "9ea2bdd832f2d3e77fe0720847b0ea54",
    "dahua": "1cb3191a359214e6133cafbf1ce17603",
    "pub+ones=plain+lives=2": "fc9be3bceae3245d7e239741c20a69ce",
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


def digest(some):
    text = "\n".join(line for found in some for line in lines(found))
    return sha256(text.encode()).hexdigest()[:32]


@pytest.mark.parametrize("rules", DIGESTS)
def test_a_game_is_scored_as_it_always_has_been(rules):
    assert digest(reviews(rules)) == DIGESTS[rules]


def test_it_is_scored_alike_against_people_and_every_computer_player():
    ids = ["easy-1", "medium-1", "hard-1", "hard-2", "master-1", "master-2"]
    ids += ["finch-1", "mabel-1", "otto-1", "ines-1", "bram-1", "zora-1"]
    records = [
        played("frozen", [bot("easy-1").policy] * seats, "wild-ones+dice=3") for seats in (2, 3)
    ]
    found = (
        finish(review(record, (Player(), *[other] * (record.seats - 1)), 0))
        for other in [Player(), *map(Player, ids)]
        for record in records
    )
    assert (REVIEW, digest(found)) == (3, "3e5733b79cb73728898726c8480ff0ca")
