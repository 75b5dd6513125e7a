import re
from dataclasses import replace

import pytest

from liarsdice.bots import bot
from liarsdice.formats import Cause, FormatError, Link, Purpose, is_link, read_link, write_link
from liarsdice.formats.envelope import unwrap, wrap
from liarsdice.games import Player
from liarsdice.play import check_link
from tests.store.live_samples import PARTY, stages
from tests.store.samples import upto

WHOLE = Link(Purpose.REPLAY, PARTY, stages()[-1])
BODY = unwrap("replay", write_link(WHOLE), {"replay": (2,)})[1]
RULES, DICE, REST = BODY.split("/", 2)


def refusal(call, *arguments):
    with pytest.raises(FormatError) as caught:
        list(call(*arguments))
    return caught.value.cause


@pytest.mark.parametrize("secret", ["one", "two", "three"])
def test_a_live_game_is_shared_from_the_end_of_any_round(secret):
    for record in stages(secret):
        link = WHOLE._replace(record=record)
        text = write_link(link)
        assert re.fullmatch("replay/v2/[A-Za-z0-9./-]+", text)
        assert is_link(text)
        assert read_link(f"Look: https://example.org/#{text}.") == link
        assert len(list(check_link(link))) == len(record.actions)


def test_a_reader_that_knows_only_version_1_calls_it_newer():
    assert refusal(unwrap, "replay", write_link(WHOLE)) is Cause.NEWER


def test_it_is_never_a_challenge():
    players = (Player("easy-1"),) * 3 + (Player(),)
    challenge = Link(Purpose.CHALLENGE, players, WHOLE.record)
    assert refusal(write_link, challenge) is refusal(check_link, challenge) is Cause.ILLEGAL
    assert refusal(read_link, wrap("challenge", BODY, 2)) is Cause.NEWER


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("", Cause.DAMAGED),
        (DICE.partition(".")[2], Cause.DAMAGED),
        ("999" + DICE, Cause.DAMAGED),
        ("9" + "z" * 22 + DICE[DICE.index(".") :], Cause.DAMAGED),
        (DICE + "-1.0", Cause.DAMAGED),
        (DICE + "-3.", Cause.DAMAGED),
        (DICE + "-3.3", Cause.ILLEGAL),
        (DICE + "-99.0", Cause.ILLEGAL),
    ],
)
def test_unsound_chains_and_departures_are_refused(dice, cause):
    assert refusal(read_link, wrap("replay", f"{RULES}/{dice}/{REST}", 2)) is cause


@pytest.mark.parametrize(
    "record",
    [
        upto(stages()[-1], -1),
        replace(stages()[-1], chains=stages()[-2].chains),
    ],
    ids=["the call is missing", "the last cups are not known"],
)
def test_one_that_ends_within_a_round_is_cut_short(record):
    assert refusal(check_link, WHOLE._replace(record=record)) is Cause.CUT_SHORT


def test_a_move_that_the_computer_would_never_make_is_refused():
    state = next(s for s in WHOLE.record.states() if s.table.turn == 2 and not s.table.moves[1:])
    view = state.sight(2).view()
    wild = view.legal_bids()[-1]
    assert wild not in bot("easy-1").policy(view)
    end = state.play(wild)
    call = end.sight(end.table.turn).view().legal_calls()[0]
    actions = (*WHOLE.record.actions[: state.table.move_count], wild, call)
    link = WHOLE._replace(record=replace(WHOLE.record, actions=actions))
    assert list(check_link(link._replace(players=(Player(),) * 4)))
    assert refusal(check_link, link) is Cause.ILLEGAL
