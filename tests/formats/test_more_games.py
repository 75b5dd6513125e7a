"""Games with zhai, stars, lives and the double, as stored and sent. Never edit a fixture."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from liarsdice.formats import Link, Purpose, fields, read_link, write_link
from liarsdice.games import Game, Kind, Save, Shown
from liarsdice.play import check_link
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES
from liarsdice.store import MemoryStorage, Store, import_backup
from tests.store import more_games
from tests.store.more_games import RECORDS, friends, result_of
from tests.store.samples import TODAY, upto

FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v2-more-games"
NEW_WORDS = ("bluff", "dahua", "lives", ".open.", "calls.exact")
LINKS = [Link(Purpose.REPLAY, friends(game), game) for game in RECORDS.values()]
RESULTS = [result_of(game, friends(game), n) for n, game in enumerate(RECORDS.values())]
SAVES = {
    f"game/f000000{n}": Save(
        Game(f"f000000{n}", Kind.FRIENDS, TODAY, friends(game), upto(game, 7)), Shown(reveals=1)
    )
    for n, game in enumerate(RECORDS.values())
}


def test_a_9_marks_a_zhai_bid_and_the_double():
    assert fields.write_actions(more_games.DAHUA.actions) == "b9ZY6C96F929Q2d92M929J2"


def test_links():
    lines = (FIXTURES / "replays.txt").read_text("utf-8").split()
    assert (list(map(read_link, lines)), list(map(write_link, LINKS))) == (LINKS, lines)
    assert [link.record.end().table.places for link in LINKS] == [
        (1, 2, 3),
        (1, 2, 2),
        (1, 2),
        (1, 2, 3),
    ]


def test_computer_players_make_the_moves_that_challenges_hold():
    lines = (FIXTURES / "challenges.txt").read_text("utf-8").split()
    links = list(map(read_link, lines))
    assert list(map(write_link, links)) == lines
    assert [link.players[1].bot for link in links] == ["master-2", "hard-2", "master-2", "medium-1"]
    for link in links:
        assert len(list(check_link(link))) == len(link.record.actions)


@pytest.mark.parametrize("source", ["storage.json", "backup.txt"])
def test_saves_and_results(source):
    text = (FIXTURES / source).read_text("utf-8")
    store = Store(MemoryStorage(json.loads(text) if source == "storage.json" else {}))
    if source == "backup.txt":
        assert import_backup(store, text)[:2] == (4, 4)
    assert {slot: store.load(slot) for slot in store.slots()} == SAVES
    assert [store.result(result.id) for result in RESULTS] == RESULTS
    assert store.take_problems() == []


def test_every_spelling_of_rules_reads_back_and_stays_as_it_is():
    games = [rules for family in (CLASSIC, LIVES, BLUFF, DAHUA) for rules in family.games()]
    spellings = [fields.write_rules(rules) for rules in games]
    assert list(map(fields.read_rules, spellings)) == games
    released = [text for text in spellings if not any(word in text + "." for word in NEW_WORDS)]
    assert digest(released) == "13d70975377d15bd"  # As release 1.1.0 spells them.
    assert digest(spellings) == "c758e5a19213f5a4"


def digest(spellings):
    return sha256(" ".join(sorted(spellings)).encode()).hexdigest()[:16]
