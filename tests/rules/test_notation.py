"""Rules, actions and positions as text."""

import pickle
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice.rules import (
    OPTIONS,
    PRESETS,
    Bid,
    Call,
    IllegalMoveError,
    NotationError,
    Rules,
    RulesError,
    RulesFault,
    View,
    parse_action,
)
from tests.rules import referee

# What `str` gave for every set of rules in the first release. Saves hold these, so never edit it.
RELEASED_SPELLINGS = "50d897d3340fc51b90adee457dfdbf96"


def test_presets():
    assert {name: " ".join(rules.settings().values()) for name, rules in PRESETS.items()} == {
        "wild-ones": "wild-double none yes no no 5 none one no",
        "spot-on": "plain spot-on yes no no 5 none one no",
        "dudo": "wild-double calza no yes no 5 none one no",
        "pub": "wild none yes no no 5 none one no",
        "bluff": "stars none yes no no 5 none difference no",
        "dahua": "zhai none yes no no 5 3 one yes",
    }
    assert Rules() == PRESETS["wild-ones"]


def test_every_combination_round_trips_or_names_its_clash():
    assert {option: set(values) for option, values in OPTIONS.items()} == {
        option: set(values) for option, values in referee.ALL_CHOICES.items()
    }
    for options in referee.combinations(
        referee.ALL_CHOICES | {"dice": "15", "lives": ("none", "2")}
    ):
        if referee.makes_sense(options):
            rules = Rules.parse(referee.spelled(options))
            assert rules.settings() == options
            assert Rules.parse(str(rules)) == rules
        else:
            with pytest.raises(NotationError, match=r"\w+=\S+ clashes with \w+=\S+: "):
                Rules.parse(referee.spelled(options))


@pytest.mark.parametrize(
    ("text", "shortest"),
    [
        ("pub+ones=wild-high", "pub+ones=wild-high"),
        ("pub+ones=wild-double", "wild-ones"),
        ("dudo+dice=3+anyone-calls=yes", "dudo+anyone-calls=yes+dice=3"),
        ("spot-on+lives=2+exact=none", "pub+ones=plain+lives=2"),
        ("pub+ones=stars+loss=difference", "bluff"),
        ("dahua+lives=1", "dahua+lives=1"),
    ],
)
def test_rules_have_one_shortest_spelling(text, shortest):
    assert str(Rules.parse(text)) == shortest


def every_rules():
    sensible = filter(referee.makes_sense, referee.COMBINATIONS)
    return [Rules.parse(referee.spelled(options)) for options in sensible]


def spellings_digest(spell):
    return sha256("\n".join(sorted(map(spell, every_rules()))).encode()).hexdigest()[:32]


def test_the_stored_spelling_is_the_one_that_players_already_have():
    assert spellings_digest(Rules.stored_spelling) == RELEASED_SPELLINGS
    assert all(Rules.parse(rules.stored_spelling()) == rules for rules in every_rules())


def test_a_new_preset_renames_nothing_that_is_stored(monkeypatch):
    quick = Rules.parse("pub+dice=3")
    monkeypatch.setitem(PRESETS, "quick", quick)
    assert (str(quick), quick.stored_spelling()) == ("quick", "pub+dice=3")
    assert spellings_digest(Rules.stored_spelling) == RELEASED_SPELLINGS
    assert View.parse("quick 3,3 421 1x2").stored_words() == ["pub+dice=3", "3,3", "124", "1x2"]


@pytest.mark.parametrize(
    ("text", "fault", "word", "message"),
    [
        ("perudo", RulesFault.UNKNOWN_PRESET, "perudo", "unknown rules 'perudo': choose wild-ones"),
        ("", RulesFault.UNKNOWN_PRESET, "", "unknown rules '': choose"),
        ("x" * 99, RulesFault.UNKNOWN_PRESET, "x" * 24 + "...", "unknown rules 'xxx"),
        ("pub+aces=wild", RulesFault.UNKNOWN_OPTION, "aces", "unknown option 'aces': use ones"),
        ("pub+dice=3+dice=4", RulesFault.REPEATED_OPTION, "dice", "the option 'dice' is given"),
        ("pub+dice=6", RulesFault.UNKNOWN_VALUE, "dice=6", "dice cannot be '6': choose 1, 2"),
        ("dudo+dice=1", RulesFault.NEEDS_MORE_DICE, "palifico=yes", "palifico=yes clashes with"),
        ("pub+dice=1+exact=calza", RulesFault.NEEDS_MORE_DICE, "exact=calza", "exact=calza clash"),
        ("bluff+lives=2", RulesFault.CLASH, "lives=2", "lives=2 clashes with loss=difference"),
        ("dudo+lives=2", RulesFault.CLASH, "lives=2", "lives=2 clashes with palifico=yes"),
        ("pub+lives=2+exact=calza", RulesFault.CLASH, "lives=2", "lives=2 clashes with exact="),
    ],
    ids=lambda value: str(value)[:24],
)
def test_unreadable_rules_give_their_fault_as_data(text, fault, word, message):
    with pytest.raises(RulesError) as raised:
        Rules.parse(text)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert isinstance(error, NotationError)
        assert (error.fault, error.word) == (fault, word)
        assert str(error).startswith(message)


def test_an_option_that_would_do_nothing_or_clash_cannot_be_chosen():
    pub = PRESETS["pub"]
    for option, value in [("exact", "calza"), ("palifico", "yes"), ("anyone-calls", "yes")]:
        assert pub.allows(option, value, seats=3)
        assert not pub.allows(option, value, seats=2)
    assert pub.allows("dice", "1", seats=3)
    assert not PRESETS["dudo"].allows("dice", "1", seats=3)


@pytest.mark.parametrize(
    "text",
    [
        "wild-ones 5,5,4 14456 3x4 4x4",
        "pub+ones=wild-high 1,1 6",
        "dudo 1,3,2 25 palifico 1x1 2x1",
        "pub+anyone-calls=yes 1,2,3,4 1234 2x2 pass",
        "dahua 5,5,5 12446 lives=3,1,2 5x2 5x2z 5x1 10x6",
    ],
)
def test_a_position_reads_back_as_written(text):
    assert str(View.parse(text)) == text


def test_counts_may_be_listed_from_the_player_to_move_when_only_that_fits():
    assert View.parse("wild-ones 5,5,4 14456 3x4 4x4").counts == (5, 4, 5)
    assert View.parse("wild-ones 5,5,4 1445 3x4 4x4").counts == (5, 5, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs rules, dice counts and a hand"),
        ("perudo 5,5 12446", "unknown rules 'perudo'"),
        ("pub+aces=wild 5,5 12446", "unknown option 'aces'"),
        ("pub+dice=6 5,5 12446", "dice cannot be '6'"),
        ("pub+dice=3+dice=4 3,3 124", "'dice' is given twice"),
        ("pub 5 12446", "2 to 6 seats, not 1"),
        ("pub 1,1,1,1,1,1,1 1", "2 to 6 seats, not 7"),
        ("pub 5,0 12446", "dice counts"),
        ("pub 5,\u0665 12446", "dice counts"),
        ("pub 5,6 12446", "at most 5 dice"),
        ("pub+dice=2 2,3 12", "at most 2 dice"),
        ("pub 5,5 12447", "not a hand"),
        ("pub 5,5 1244", "the hand has 4 dice, but the player to move has 5"),
        ("pub 5,5 12446 4x7", "faces run from 1 to 6"),
        ("pub 5,5 12446 04x5", "not a bid"),
        ("pub 5,5 12446 4x", "not a bid"),
        ("pub 5,5 12446 dudo", "not an action"),
        ("pub 1,5,5 1 palifico", "no palifico round"),
        ("pub 5,5 12446 lives=1,1", "no lives"),
        ("dahua 5,5 12446 lives=1", "2 seats have dice, but 1 lives"),
        ("dahua 5,5 12446 lives=4,1", "at most 3 lives"),
        ("dahua 5,5 12446 lives=0,1", "not the live seats' lives"),
        ("dahua 5,4 12446", "every seat keeps its 5 dice"),
        ("dudo 1,5 1 palifico", "needs three seats"),
        ("dudo 2,5,5 12 palifico", "one with a single die"),
        ("pub 5,5 12446" + " 1x2" * 1000, "at most 2000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_malformed_text_is_told_why(text, cause):
    with pytest.raises(NotationError, match=cause):
        View.parse(text)


@pytest.mark.parametrize("moves", ["4x5 4x4", "11x2", "2x2 liar", "pass", "2x2 pass"])
def test_an_illegal_move_is_a_different_error(moves):
    with pytest.raises(IllegalMoveError) as error:
        View.parse(f"pub 5,5 12446 {moves}")
    assert isinstance(error.value, ValueError)
    assert not isinstance(error.value, NotationError)


@given(st.builds(Bid, st.integers(1, 30), st.integers(1, 6), st.booleans()) | st.sampled_from(Call))
def test_actions_round_trip(action):
    assert parse_action(str(action)) == action


CHANGES = [f"+{option}={value}" for option, values in OPTIONS.items() for value in values]
JUNK = st.text(st.characters(), max_size=6) | st.text("0123456789x,+=-\u0665²", max_size=6)
RULES = st.builds(
    lambda preset, changes: preset + "".join(changes),
    st.sampled_from(list(PRESETS)),
    st.lists(st.sampled_from(CHANGES), max_size=3),
)
ACTIONS = st.builds("{}x{}".format, st.integers(0, 9), st.integers(0, 7)) | st.sampled_from(
    [*map(str, Call), "palifico", "3x2z", "lives=1,2"]
)
POSITIONS = st.builds(
    lambda rules, counts, hand, moves: " ".join([rules, ",".join(counts), hand, *moves]),
    RULES,
    st.lists(st.sampled_from("122"), min_size=1, max_size=7),
    st.text("123456", min_size=1, max_size=2),
    st.lists(ACTIONS, max_size=4),
)


def spoiled(texts):
    """The texts, junk, and the texts with junk put into them."""
    spliced = st.builds(lambda t, at, junk: t[:at] + junk + t[at:], texts, st.integers(0, 40), JUNK)
    return texts | JUNK | spliced


@pytest.mark.parametrize(
    ("parse", "texts"),
    [(Rules.parse, RULES), (parse_action, ACTIONS), (Bid.parse, ACTIONS), (View.parse, POSITIONS)],
    ids=["rules", "action", "bid", "position"],
)
@given(data=st.data())
def test_any_text_gives_a_value_that_round_trips_or_our_own_error(parse, texts, data):
    value = None
    with suppress(NotationError, IllegalMoveError):
        value = parse(data.draw(spoiled(texts)))
    if value is not None:
        assert parse(str(value)) == value


@pytest.mark.parametrize("parse", [Rules.parse, parse_action, View.parse])
@pytest.mark.parametrize("text", ["9" * 10**6, "pub" + "+" * 10**6], ids=["digits", "changes"])
def test_huge_text_gets_a_short_message(parse, text):
    with pytest.raises(NotationError) as error:
        parse(text)
    assert len(str(error.value)) < 200
