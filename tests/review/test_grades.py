from dataclasses import astuple
from statistics import fmean

import pytest

from liarsdice import assess
from liarsdice.arena import turns
from liarsdice.bots import bot
from liarsdice.engine import Match, Record, State
from liarsdice.games import MAX_MISTAKES, Fault
from liarsdice.review import Analysis, review
from liarsdice.review.game import skill
from liarsdice.rules import Bid, Call, IllegalMoveError, View
from tools.benchmark.review.scores import finish, played, seated
from tools.scripts.mindless import always_calls, at_random, least_raise

MEDIUM, MASTER = bot("medium").policy, bot("master-1").policy
DAILY, PEOPLE = seated(*["medium-1"] * 3), seated("", "", "")


def grade(view, action, against="sound"):
    return Analysis(view, against).grade(action)


def reviewed(seed, policy=MEDIUM, rules="wild-ones"):
    return finish(review(played(seed, [policy, MEDIUM, MEDIUM, MEDIUM], rules), DAILY, 0))


@pytest.mark.parametrize(
    ("position", "action", "fault"),
    [
        ("wild-ones 5,5,5 11555 4x5", Call.LIAR, Fault.EARLY_CALL),
        ("wild-ones 5,5,5 23346 11x5", Bid(12, 5), Fault.LATE_CALL),
        ("wild-ones 5,5,5 11555 3x4", Bid(13, 5), Fault.OVERBID),
        ("spot-on 5,5,5 55556 2x5", Call.SPOT_ON, Fault.RASH_EXACT),
    ],
)
def test_a_blunder_is_named(position, action, fault):
    decision = grade(View.parse(position), action)
    assert decision.fault is fault
    assert decision.best != action
    assert decision.cost == pytest.approx(decision.best_value - decision.value)
    assert decision.cost > 0.02


def test_any_move_of_a_solved_mix_is_right():
    views = [View.parse(f"wild-ones 1,1 {die}") for die in range(1, 7)]
    mixes = [(view, MASTER(view)) for view in views]
    mixed = [
        (v, a) for v, mix in mixes for a in mix if len(mix) > 1 and mix[a] * 5 > sum(mix.values())
    ]
    assert mixed
    assert {grade(view, action).cost for view, action in mixed} == {0}


def test_the_recommended_move_costs_nothing():
    view = View.parse("dudo 5,4,3 1446 4x4")
    action, chance = max(assess(view).items(), key=lambda item: item[1])
    decision = grade(view, action)
    assert (decision.best, decision.value, decision.cost, decision.fault) == (
        action,
        chance,
        0,
        None,
    )


def test_a_bluff_names_a_face_that_the_bidder_lacks():
    view = View.parse("wild-ones 5,5,5 23346 3x3")
    assert grade(view, Bid(4, 5)).bluff
    assert not grade(view, Bid(4, 3)).bluff


def test_what_is_not_a_game_is_refused():
    with pytest.raises(IllegalMoveError):
        grade(View.parse("wild-ones 5,5 23346 3x3"), Bid(2, 3))
    with pytest.raises(ValueError, match="no seat 4"):
        finish(review(played("refused", [MEDIUM] * 4), DAILY, 4))


def test_a_forced_move_is_not_scored():
    match = Match.start("wild-ones", 2, "forced")
    bidder = match.turn
    match = match.play(Bid(10, 1))
    assert list(match.view().legal_actions()) == [Call.LIAR]
    record = Record.of(match.play(Call.LIAR))
    assert finish(review(record, PEOPLE, 1 - bidder)).decisions == ()
    assert finish(review(record, PEOPLE, 1 - bidder)).scores is None
    assert finish(review(record, PEOPLE, bidder)).skill < 10


def test_a_grade_is_the_same_whatever_the_cups_held():
    record = played("cups", [at_random, MEDIUM, MEDIUM])
    states = list(record.states())
    for decision in finish(review(record, PEOPLE, 0)).decisions:
        alone = grade(View.parse(str(states[decision.at].sight(0).view())), decision.action)
        assert astuple(alone)[1:] == astuple(decision)[1:]


def test_scores_keep_the_costliest_mistakes():
    found = reviewed("scores-2", at_random)
    mistakes = {d.at: d for d in found.decisions if d.fault}
    scores = found.scores
    assert (scores.skill, scores.luck) == (found.skill, found.luck)
    assert scores.bluffs <= scores.bids <= scores.decisions == len(found.decisions)
    costs = sorted((d.cost for d in mistakes.values()), reverse=True)
    assert len(costs) > MAX_MISTAKES
    assert [mistakes[at].cost for at, _ in scores.mistakes] == costs[:MAX_MISTAKES]
    assert all(mistakes[at].fault is fault for at, fault in scores.mistakes)


class SeedlessRecord:
    """A game as a device knows it that held one seat: its own cups, and the others once opened."""

    def __init__(self, record, seat):
        self.rules, self.seats, self.actions = record.rules, record.seats, record.actions
        self._seat, self._states = seat, list(record.states())

    def hand(self, round_number, seat, count):
        return (
            self._states[-1].finished[round_number - 1].cups[seat] if seat == self._seat else None
        )

    def states(self):
        return (State(state.table, self, state.finished) for state in self._states)


def test_a_review_needs_only_the_seats_own_cups_and_the_reveals():
    record = played("seedless", [at_random, MEDIUM, MEDIUM])
    assert finish(review(SeedlessRecord(record, 0), PEOPLE, 0)) == finish(review(record, PEOPLE, 0))


def test_luck_has_the_sign_of_the_surprise():
    signs = set()
    for number in range(30):
        match = Match.start("wild-ones", 2, f"luck-{number}")
        match = match.play(Bid(4, 3))
        caller, match = match.turn, match.play(Call.LIAR)
        won = len(match.hands[caller]) == 5
        if luck := finish(review(Record.of(match), PEOPLE, caller)).luck:
            assert (luck > 0) == won
            signs.add(won)
    assert signs == {True, False}


def test_the_curve_runs_from_an_even_share_to_the_result():
    for seed in ("curve-0", "curve-1"):
        *_, last = turns(Match.start("spot-on", 3, seed), [MEDIUM] * 3)
        for seat in range(3):
            found = finish(review(Record.of(last.after), PEOPLE, seat))
            assert found.curve[0][1] == pytest.approx(1 / 3, abs=0.06)
            assert found.curve[-1][1] == (seat == last.after.winner)
            assert set(found.highlights) <= set(found.decisions)
            assert 1 <= len(found.highlights) <= 3


def test_skill_orders_the_players():
    def mean_skill(policy):
        return fmean(reviewed(f"order-{number}", policy).skill for number in range(8))

    foolish = max(map(mean_skill, (at_random, always_calls, least_raise)))
    assert foolish < mean_skill(MEDIUM) < mean_skill(MASTER)
    assert foolish < 50


def test_skill_falls_from_100_as_losses_grow():
    assert skill([]) == skill([0, 0]) == 100
    assert 100 > skill([0, 0.05]) > skill([0.05]) > skill([0.5]) > 0


def test_only_the_presets_count_as_checked():
    assert reviewed("checked", rules="pub").checked
    assert not reviewed("checked", rules="pub+dice=2").checked


def test_progress_only_rises():
    shares = list(review(played("progress", [MEDIUM] * 4), DAILY, 0))
    assert shares == sorted(shares)
    assert len(set(shares)) > 4
    assert (shares[0], shares[-1]) == (0, 1)


def test_always_passing_does_not_lift_a_weak_players_skill():
    def passing(view):
        return {Call.PASS: 1} if view.out_of_turn else least_raise(view)

    alone = fmean(reviewed(f"pass-{n}", least_raise).skill for n in range(4))
    asked = fmean(
        reviewed(f"pass-{n}", passing, "wild-ones+anyone-calls=yes").skill for n in range(4)
    )
    assert asked < alone + 10
