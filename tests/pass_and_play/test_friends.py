from dataclasses import replace
from datetime import timedelta

import pytest

from liarsdice.engine import Record
from liarsdice.formats import Link, Purpose, read_link, write_link
from liarsdice.games import Kind, Player, Result
from liarsdice.play import daily_game, parting, seats_of
from liarsdice.rules import Rules
from tests.ui.driver import TODAY, FakeClock, Tab, seeds


def link_from(address, day=TODAY, way="Challenge a friend"):
    """The long link, which every release reads, of a friend who calls every bid."""
    friend = Tab(address, clock=FakeClock(day), lacks="players")
    friend.call_everything()
    if way != "Challenge a friend":
        friend.click("Replay")
        friend.click(way)
    elif (result := friend.store.recent(1)[0]).kind.first_attempt:
        return write_link(Link(Purpose.CHALLENGE, result.players, result.record))
    else:
        friend.go(f"invite/{result.id}")
    return friend.link


def contents(storage):
    return {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118


def test_a_friend_plays_the_same_dice_and_then_sees_both_games():
    link = link_from("play/dudo/medium")
    theirs = read_link(link).record
    tab = Tab(link, lacks="players")
    assert (tab.match.seed, tab.match.rules) == (theirs.seed, Rules.parse("dudo"))
    assert 0 not in {move.seat for move in tab.match.moves}
    tab.play_out().click("Compare")
    mine = tab.store.recent(1)[0].record
    parted = mine.replay().moves[parting(mine, theirs)]
    assert parted.seat == 0
    assert tab.text(css="two-moves").startswith("You ")
    assert f"You split here, in round {parted.round_number} " in tab.text()
    tab.click("Replay theirs")
    assert tab.control("Step forward")


def test_opening_a_link_again_resumes_it_and_replaces_no_game():
    link = link_from("play/pub/easy")
    own = Tab("play/pub/easy", lacks="players").play_until("reveal")
    begun = Tab(link, own.storage, lacks="players").play_until("reveal")
    assert Tab(link, own.storage).text() == begun.text()
    assert own.reload().text() == own.text()


def test_todays_link_is_the_friends_own_daily_if_unplayed():
    link = link_from("daily")
    assert len(link) < 600
    tab = Tab(link, lacks="players").play_out()
    assert tab.store.daily(TODAY).kind is Kind.DAILY
    assert tab.control("Compare")
    result = tab.store.daily(TODAY)
    tab.go(link)
    assert "You split here" in tab.text()
    assert tab.store.daily(TODAY) == result


def test_todays_link_leaves_a_daily_under_way_where_it_stood():
    tab = Tab("daily", lacks="players").play_until("reveal")
    match = tab.match
    tab.go(link_from("daily"))
    assert tab.match == match
    assert tab.play_out().control("Compare")


def test_an_earlier_days_link_is_played_as_that_days_daily_and_says_so():
    day = TODAY - timedelta(1)
    tab = Tab(link_from("daily", day), lacks="players")
    assert tab.control("Not today’s daily")
    tab.call_everything()
    assert (tab.store.daily(day).kind, tab.store.daily(TODAY)) == (Kind.LATE, None)


def test_a_link_in_which_the_computer_plays_to_lose_is_refused():
    game = daily_game(TODAY)
    match = game.record.replay()
    while not match.place(0):
        match = match.play(match.view().legal_actions()[-1])
    forged = Link(Purpose.CHALLENGE, game.players, Record.of(match))
    tab = Tab(write_link(forged))
    assert "an impossible move" in tab.text()
    assert not contents(tab.storage)


def test_a_bad_link_names_its_cause_and_touches_no_save():
    text = link_from("daily")
    link = read_link(text)
    unfinished = link._replace(record=replace(link.record, actions=link.record.actions[:5]))
    unknown = link._replace(
        players=tuple(p._replace(bot=p.bot and "medium-9") for p in link.players)
    )
    tab = Tab("play/pub/easy", lacks="players")
    before = contents(tab.storage)
    for bad, cause in [
        (text[:-20], "cut short"),
        (text.replace("/v1/", "/v9/"), "newer version"),
        (text + "a" * 100_000, "too long"),
        (write_link(unfinished), "cut short"),
        (write_link(unknown), "newer version"),
    ]:
        tab.go(bad)
        assert cause in tab.text()
    assert contents(tab.storage) == before


def test_a_link_can_be_pasted_as_a_chat_app_left_it():
    link = link_from("play/pub/easy")
    tab = Tab("open", lacks="players")
    tab.click("Open", "hello")
    assert "not a Liar’s Dice link" in tab.text()
    tab.click("Open", f"look (https://dice.example/?fbclid=1#{link[:40]}\n{link[40:]}).")
    assert tab.match.seed == read_link(link).record.seed


def test_a_replay_shows_what_the_computer_saw_and_how_to_check_the_dice():
    tab = Tab(link_from("daily", way="Share this replay"))
    tab.click("Watch it anyway")
    assert "Rivet saw 2 3 4 5 6" in tab.text()
    assert len(tab.find(data_made="")) == 1
    assert len(tab.find(css="dice")) == 4
    tab.click("Fair?")
    assert "liarsdice/2026-12-25/1/0/0" in tab.text()
    assert "is the die: 2." in tab.text()
    tab.key("Escape")
    tab.choose("0", "Whose dice to show")
    assert len(tab.find(css="dice")) == 1
    assert "Rivet saw" not in tab.text()
    while tab.control("Step forward"):
        tab.key("ArrowRight")
    assert "Friend is out of dice" in tab.text(css="narration")
    assert not contents(tab.storage)


def test_your_table_is_remembered_and_played():
    tab = Tab("table", lacks="players")
    tab.click("Dudo")
    tab.choose("dice=3")
    tab.choose("  Zoë ", "Name in seat 1")
    tab.choose("hard", "Seat 3")
    tab.click("Add a seat")
    tab = tab.reload()
    tab.click("Start")
    game = tab.saved.game
    assert game.record.rules == Rules.parse("dudo+dice=3")
    assert game.players == (("", "Zoë"), ("", ""), ("hard-2", ""), ("hard-2", ""))


def test_a_table_that_makes_no_sense_cannot_be_chosen():
    tab = Tab("table")
    tab.click("Dudo")
    tab.choose("dice=1")
    assert "disabled" in tab.find(value="dice=1")[0].attributes
    assert "checked" in tab.find(value="dice=5")[0].attributes
    tab.click("Pub")
    tab.click("Remove seat 2")
    assert "disabled" in tab.find(value="palifico=yes")[0].attributes
    assert tab.control("Remove seat") is None
    tab.choose("easy", "Seat 1")
    assert tab.store.setting("table-seats") == "person,medium"


def test_house_rules_for_three_go_with_the_third_seat():
    tab = Tab("table", lacks="players")
    for setting in ("exact=calza", "anyone-calls=yes", "dice=3"):
        tab.choose(setting)
    tab.click("Remove seat 2")
    tab.click("Start")
    assert tab.match.rules == Rules.parse("wild-ones+dice=3")


def test_a_reply_opens_the_comparison():
    mine = Tab("play/pub/easy", lacks="players").play_out()
    mine.click("Challenge")
    reply = link_from(mine.link)
    before = contents(mine.storage)
    mine.go(reply)
    assert "You split here" in mine.text()
    assert contents(mine.storage) == before


def test_a_link_joins_an_earlier_daily_that_is_still_under_way():
    tab = Tab("daily", lacks="players").play_until("reveal")
    match, tab.clock.day = tab.match, TODAY + timedelta(1)
    tab.go(link_from("daily"))
    assert (tab.match, tab.store.slots()) == (match, [f"daily/{TODAY}"])


def test_the_replay_of_an_unplayed_daily_warns_first():
    link = link_from("daily", way="Share this replay")
    tab = Tab(link, lacks="players")
    assert "Spoiler" in tab.text()
    assert not tab.find(css="dice")
    tab.click("Play today’s daily")
    tab.play_out().go(link)
    assert tab.control("Step forward")


@pytest.mark.parametrize("days", [-9, 1])
@pytest.mark.parametrize("purpose", Purpose)
def test_no_link_shows_the_cups_of_an_unplayed_daily_without_asking(days, purpose):
    players = (Player(), Player("easy-1"))
    tab = Tab(lacks="players")
    record = Record(Rules.parse("pub"), 2, str(TODAY + timedelta(days)))
    state, seats = record.start(), seats_of((Player("easy-1"),) * 2, record.seed)
    while not state.table.places[0]:
        action = seats[state.table.turn].answer(state.sight(state.table.turn))
        state, record = state.play(action), replace(record, actions=(*record.actions, action))
    tab.go(write_link(Link(purpose, players, record)))
    assert (tab.text(id="heading"), contents(tab.storage)) == ("Spoiler ahead", {})


def test_a_long_link_to_tomorrows_daily_cannot_be_played_yet():
    tab = Tab(link_from("daily", TODAY + timedelta(1)), lacks="players")
    assert "Open this link again then." in tab.text()
    assert (tab.find(data_do="go-on"), contents(tab.storage)) == ([], {})


def test_so_does_the_replay_of_yesterdays_daily_while_it_is_under_way():
    tab = Tab("daily", lacks="players").play_until("reveal")
    tab.clock.day += timedelta(1)
    tab.go(link_from("daily", way="Share this replay"))
    assert "Spoiler" in tab.text()


def test_a_reload_keeps_the_place_in_a_replay():
    tab = Tab("daily", lacks="players").play_out()
    tab.click("Replay")
    tab.click("Next call")
    tab.click("Step forward")
    assert "Round 2" in tab.text(css="titles")
    assert tab.reload().text(css="stage") == tab.text(css="stage")


def test_a_game_too_long_for_a_link_is_refused_in_words():
    record = Record(Rules.parse("pub+anyone-calls=yes"), 6, "long")
    match = record.replay()
    while match.winner is None:
        now = match.now
        match = match.play(now.legal_actions()[-1 if now.out_of_turn else 0])
    game = "0badcafe", Kind.FRIENDS, TODAY, match.rules, (Player(),) * 6
    tab = Tab()
    tab.store.finish(Result(*game, match.place(0), record=Record.of(match)))
    tab.go("invite/0badcafe/replay")
    assert "too long for a link" in tab.text()


def two_people(dice, *others, **options):
    return Tab(**options).sit(f"pub+dice={dice}", Player(), Player(), *others)


def test_a_key_pressed_twice_does_not_lift_the_next_persons_cup():
    tab = two_people(5, pace="brisk")
    tab.key("Enter")
    tab.patient = False
    tab.key("Enter")
    tab.key("Enter", after=150)
    assert (len(tab.match.moves), tab.phase) == (1, "handover")
    assert not tab.find(css="dice")


def test_the_last_person_left_is_not_asked_to_pass_the_device():
    tab = two_people(5, Player("easy-1"), token=seeds(1))
    while tab.match.hands[0]:
        if tab.phase == "your-turn" and tab.match.turn == 0 and tab.match.now.legal_bids():
            tab.bid(tab.match.now.legal_bids()[-1])
        else:
            tab.step()
    phases = []
    while tab.phase != "over":
        phases.append(tab.phase)
        tab.step()
    assert phases.count("handover") <= 1 < phases.count("your-turn")


def test_two_friends_see_the_same_winner_after_a_second_try():
    ann = Tab("daily", lacks="players").call_everything()
    ann.click("Practise")
    ann.play_out().click("Challenge a friend")
    assert "second try" in ann.text()
    ben = Tab(ann.link, lacks="players").play_out()
    ben.click("Compare")
    assert "You did better" in ben.text()
    ben.click("Send yours back")
    assert "second try" not in ben.text()
    ann.go(ben.link)
    assert "Your friend did better" in ann.text()


def test_a_link_is_checked_a_slice_at_a_time():
    tab = Tab(link_from("play/pub/medium"), patient=False)
    slices = 0
    while "Checking every move" in tab.text():
        assert not contents(tab.storage)
        tab.tick()
        slices += 1
    assert slices > 2
    assert tab.text(id="heading") == "A friend’s dice"


def test_play_again_deals_a_new_game_and_leaves_an_older_one_alone():
    older = Tab("play/pub/easy", lacks="players").play_until("reveal")
    older.click("Stop tips")
    tab = Tab("table", older.storage, lacks="players")
    tab.click("Pub")
    for seat in (2, 3):
        tab.choose("easy", f"Seat {seat}")
    tab.click("Start")
    tab.play_out().click("Play again")
    assert 0 not in {move.seat for move in tab.match.moves}
    assert older.reload().text() == older.text()
