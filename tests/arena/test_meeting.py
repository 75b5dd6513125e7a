from collections import Counter
from random import Random

import pytest

from liarsdice import Match, Rules, bot
from liarsdice.arena import Contest, Remembering, Score, play_meeting, turns
from liarsdice.engine import SeededDice, State

SHORT = Rules.parse("wild-ones+dice=2")
DEALS = [(f"meeting-{n}", n % 3) for n in range(6)]
EASY = bot("easy").policy


def lowest(view):
    return {view.legal_actions()[0]: 1}


class Watches:
    """Plays as Easy, and notes all that it is told."""

    def __init__(self):
        self.rounds, self.asked = [], []

    def policy(self, view, seats):
        self.asked.append((len(self.rounds), view, seats))
        return EASY(view)

    def on_reveal(self, reveal, decisions):
        self.rounds.append((reveal, decisions))


class Counts:
    """A learner whose memory has a byte for each decision: whether `lowest` would make it."""

    def __init__(self):
        self.given = []

    def policy(self, view, memories):
        self.given.append(memories[view.mover :] + memories[: view.mover])
        return EASY(view)

    def learn(self, memory, decisions):
        return memory + bytes(action in lowest(view) for view, action in decisions)


class Tires:
    """Plays as Medium at first, and then badly: its results show when it was made."""

    def __init__(self):
        self.matches = 0

    def policy(self, view, seats):
        return bot("medium").policy(view) if self.matches < 10 else lowest(view)

    def on_reveal(self, reveal, decisions):
        self.matches += sum(map(bool, reveal.counts)) == 1


tires = Tires()


@pytest.mark.parametrize("rules", ["bluff+dice=2", "dudo+dice=2+anyone-calls=yes", "dahua+dice=2"])
def test_a_watcher_is_told_every_round_as_the_page_would_with_itself_as_seat_0(rules):
    rules, watcher, expected = Rules.parse(rules), Watches(), []
    play_meeting([watcher, EASY, EASY], rules, DEALS)
    for seed, own in DEALS:
        state = State(SeededDice(seed).first_table(rules, 3), SeededDice(seed))
        for turn in turns(Match.start(rules, 3, seed), [EASY] * 3):
            state = state.play(turn.action)
        expected += [(table, [own, (own + 1) % 3, (own + 2) % 3]) for table in state.finished]
    for (reveal, decisions), (table, chairs) in zip(watcher.rounds, expected, strict=True):
        assert chairs[reveal.caller] == table.reveal.caller
        assert chairs[reveal.bidder] == table.reveal.bidder
        for seat, chair in enumerate(chairs):
            assert reveal.hands[seat] == table.reveal.hands[chair]
            assert reveal.changes[seat] == table.reveal.changes[chair]
            assert reveal.stock[seat] == table.reveal.stock[chair]
            assert reveal.losses[seat] == table.reveal.losses[chair]
            assert [made[1:] for made in decisions if made.seat == seat] == table.decisions(chair)
    for round_, view, seats in watcher.asked:
        hands = watcher.rounds[round_][0].hands
        assert tuple(len(hands[seat]) for seat in seats) == view.counts
        assert seats[view.mover] == 0


def test_a_learner_keeps_each_opponent_apart_whichever_chair_they_take():
    learner = Counts()
    player = Remembering(learner)
    play_meeting([EASY, player, lowest], SHORT, DEALS)
    assert set(player.memories) == {1, 2}
    assert all(player.memories[1])
    assert not all(player.memories[2])
    at_full_tables = [given for given in learner.given if len(given) == 3]
    for own, following, last in at_full_tables:
        assert own == b""
        assert player.memories[1].startswith(following)
        assert player.memories[2].startswith(last)
    assert all(at_full_tables[-1][1:])


@pytest.mark.parametrize(
    ("matches", "lengths"), [(100, [20] * 5), (50, [20, 20, 10]), (13, [7, 7])]
)
def test_each_deal_is_played_from_every_seat_but_never_twice_in_a_meeting(
    monkeypatch, matches, lengths
):
    meetings = []

    def noted(players, rules, deals):
        meetings.append(deals)
        assert players[0].memories == {}
        players[0].memories[1] = b"seen"
        return [False] * len(deals)

    monkeypatch.setattr("liarsdice.arena.contest.play_meeting", noted)
    Contest("zora", ("easy",), SHORT).run(matches)
    assert [len({seed for seed, _ in deals}) for deals in meetings] == lengths
    every = [(f"arena-{n}", seat) for n in range(sum(lengths) // 2) for seat in (0, 1)]
    assert Counter(deal for deals in meetings for deal in deals) == Counter(every)


def test_a_watcher_that_ignores_what_it_sees_wins_the_same_matches():
    watching = Contest(f"{__name__}:Watches", ("medium", "easy"), SHORT).run(75)
    assert watching.wins_by_deal == Contest("easy", ("medium", "easy"), SHORT).run(75).wins_by_deal


@pytest.mark.parametrize("name", ["Tires", "tires"])
def test_each_meeting_has_a_new_object_in_any_number_of_processes(name):
    contest = Contest(f"{__name__}:{name}", ("easy",), SHORT)
    score = contest.run(80, jobs=1)
    assert score == contest.run(80, jobs=2)
    last = play_meeting([Tires(), EASY], SHORT, [(f"arena-{n}", 1 - n % 2) for n in range(20, 40)])
    assert score.meetings[-1] == (sum(last), 20)


def test_a_regular_scores_the_same_in_any_number_of_processes():
    contest = Contest("zora", ("easy",), Rules.parse("wild-ones+dice=1"))
    assert contest.run(40, jobs=1) == contest.run(40, jobs=2)


@pytest.mark.parametrize("meetings", [1, 2, 5, 20])
@pytest.mark.parametrize("swing", [0, 0.4])
def test_the_interval_covers_the_truth_however_alike_a_meetings_matches_are(meetings, swing):
    random = Random(1)

    def meeting():
        chance = 0.55 + random.uniform(-swing, swing)
        return [random.random() < chance for _ in range(20)]

    scores = [Score.of_meetings([meeting() for _ in range(meetings)]) for _ in range(600)]
    intervals = [score.interval for score in scores]
    assert sum(low < 0.55 < high for low, high in intervals) / 600 > 0.92
    if meetings == 20 and not swing:
        assert sum(high - low for low, high in intervals) / 600 < 0.12
