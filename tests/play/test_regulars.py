"""Games against the regulars: what they remember, the ladder, and the order of rated games."""

from dataclasses import replace

import pytest

from liarsdice.features.ladder.public.steps import STEPS, step_players, steps_won
from liarsdice.features.ladder.rated import rated_games
from liarsdice.formats import FormatError, Link, Purpose, read_link, write_link
from liarsdice.games import FINAL, Kind, Player
from liarsdice.play import MovedOnError, check_link
from liarsdice.play import lessons as lessons_module
from liarsdice.play.lessons import erase, lessons, memory_today
from liarsdice.rules import Rules
from liarsdice.store import MemoryStorage, Store, export_backup, history, import_backup
from tests.play.devices import PUB, TODAY, Device, followed, play, send
from tests.play.pupils import rounds_in, seat_pupil
from tests.store.regular_samples import FINCH, duel
from tests.store.samples import played

SHORT = Rules.parse("wild-ones+dice=3")


@pytest.fixture(autouse=True)
def pupil(monkeypatch):
    return seat_pupil(monkeypatch)


def begin(device, step="zora"):
    return device.ladder(step, SHORT)


def finish(device, step="zora"):
    return play(begin(device, step)).close()


def rounds(*results):
    """In how many finished rounds the person moved."""
    ends = ((it.own_seat, table) for it in results for table in it.record.end().finished)
    return sum(bool(table.decisions(seat)) for seat, table in ends)


def known(device):
    return rounds_in(memory_today(device.store)[0])


def test_each_game_begins_with_what_the_earlier_ones_taught():
    device, results = Device(), []
    for step in ("ines", "zora", FINAL, "bram"):
        assert rounds_in(begin(device, step).game.record.memory) == rounds(*results)
        results.append(finish(device, step))
    assert list(lessons(device.store)) == results[::-1]
    assert known(device) == rounds(*results) > 0


def test_they_learn_once_a_round_and_about_people_only(pupil):
    device = Device()
    players = (Player("zora-1"), Player("easy-1"), Player(), Player("ines-1"))
    result = play(device.at(device.table(SHORT, players))).close()
    assert 0 < pupil.lessons <= rounds(result)
    for view, memories in pupil.told:
        assert len(memories) == len(view.counts)
        assert sum(map(bool, memories)) <= 1
    assert rounds_in(max(pupil.told[-1][1])) == pupil.lessons


def test_only_games_with_a_learner_and_one_person_teach_or_remember():
    device = Device()
    finish(device)
    before = memory_today(device.store)
    friends = device.at(device.table(SHORT, (Player(), Player(), Player("zora-1"))))
    others = begin(device, "otto"), device.daily(TODAY), device.free(PUB, "easy"), friends
    for session in others:
        assert play(session).close().record.memory == b""
    assert memory_today(device.store) == before


def test_a_reload_at_every_move_gives_the_same_game():
    steady, restless = Device(), Device()
    finish(steady), finish(restless)
    session = begin(restless)
    while not session.over:
        session = play(restless.at(session.slot), moves=1)
    assert session.close().record == finish(steady).record


def test_a_link_checks_out_only_with_its_memory_and_a_friend_gets_the_same_game():
    sender, friend = Device(), Device("friend")
    finish(sender), finish(friend)
    sent, before = finish(sender), memory_today(friend.store)
    link = read_link(write_link(Link(Purpose.CHALLENGE, sent.players, sent.record)))
    list(check_link(link))
    with pytest.raises(FormatError, match="illegal"):
        list(check_link(link._replace(record=replace(link.record, memory=b""))))
    reply = play(friend.challenge(link)).close()
    assert (reply.kind, reply.record) == (Kind.CHALLENGE, sent.record)
    assert friend.first_game(link.record, link.players) == reply
    assert (memory_today(friend.store), len(rated_games(friend.store))) == (before, 1)


def test_a_link_cannot_bring_a_memory_to_the_daily():
    daily = play(Device().daily(TODAY)).close()
    link = Link(Purpose.CHALLENGE, daily.players, daily.record)
    list(check_link(link))
    with pytest.raises(FormatError, match="illegal"):
        list(check_link(link._replace(record=replace(daily.record, memory=b"\1"))))


def test_games_that_overlap_all_teach():
    device = Device()
    first = finish(device)
    one, other = begin(device, "ines"), begin(device, "zora")
    results = [first, play(other).close(), play(one).close()]
    assert known(device) == rounds(*results)
    results.append(finish(device))
    assert known(device) == rounds(*results)


def test_the_memory_outlives_the_moves_that_it_came_from(monkeypatch):
    monkeypatch.setattr(history, "KEPT_RECORDS", 2)
    device, other = Device(), Device("other")
    taught = [finish(device) for _ in range(4)]
    for _ in range(3):
        finish(device, "finch")
    send(device, other)
    for side in (device, other):
        assert (known(side), len(side.store.recent(9))) == (rounds(*taught), 4)


def test_a_merge_either_way_gives_one_memory_and_one_order():
    phone, tablet = Device(), Device("tablet")
    results = [finish(side) for side in (phone, phone, phone, tablet)]
    backups = export_backup(phone.store), export_backup(tablet.store)
    import_backup(phone.store, backups[1]), import_backup(tablet.store, backups[0])
    assert memory_today(phone.store) == memory_today(tablet.store)
    assert known(phone) == rounds(*results)
    for side in (phone, tablet):
        assert [game.id for game in rated_games(side.store)] == [result.id for result in results]


def test_a_merge_catches_up_on_only_the_latest_games(monkeypatch):
    monkeypatch.setattr(lessons_module, "MOST_CAUGHT_UP", 1)
    phone, tablet = Device(), Device("tablet")
    results = [finish(side) for side in (phone, phone, phone, tablet, tablet)]
    send(tablet, phone)
    assert known(phone) == rounds(*results[:3], results[4])


def test_games_of_one_second_have_one_order_whichever_side_keeps_their_id():
    def holding(result):
        store = Store(MemoryStorage(), lambda: 1_800_000_000)
        store.finish(result)
        return store

    won, lost = duel(1, FINCH, 1), duel(1, FINCH, 2)
    for mine, theirs in ((won, lost), (lost, won)):
        store = holding(mine)
        import_backup(store, export_backup(holding(theirs)))
        assert [game.place for game in rated_games(store)] == [1, 2]


def test_erasing_holds_through_a_game_under_way_another_tab_and_an_older_backup():
    storage = MemoryStorage()
    device = Device(storage=storage)
    finish(device)
    session, backup = play(begin(device), moves=2), export_backup(device.store)
    erase(Store(storage))
    play(session).close()
    import_backup(device.store, backup)
    assert (known(device), list(lessons(device.store))) == (0, [])
    new = finish(device)
    other = Device("other")
    import_backup(other.store, backup)
    send(device, other)
    for side in (device, other):
        assert (known(side), list(lessons(side.store))) == (rounds(new), [new])
    assert len(rated_games(device.store)) == 3


def test_an_erasing_covers_all_that_another_device_played_before_it_heard():
    phone, tablet = Device(), Device("tablet")
    erase(phone.store), finish(tablet)
    send(phone, tablet)
    assert known(tablet) == 0


def test_erasing_twice_in_a_second_forgets_the_game_between():
    device = Device()
    device.store.now = lambda: 1_800_000_000
    erase(device.store), finish(device), erase(device.store)
    assert known(device) == 0


def test_a_step_resumes_its_game_whatever_the_rules():
    device = Device()
    session = play(begin(device), moves=1)
    assert device.ladder("zora", PUB).save == session.save
    assert device.ladder("bram", PUB).game.record.rules == PUB


def test_a_win_opens_the_next_step():
    store = Store(MemoryStorage())
    for number, step in enumerate(STEPS):
        players = step_players(step)
        store.finish(duel(number, players, 2))
        store.finish(duel(10 + number, players, 1, kind=Kind.FREE))
        assert steps_won(store) == number
        store.finish(duel(20 + number, players, 1))
    assert steps_won(store) == len(STEPS)


@pytest.mark.parametrize("moves", [0, 2])
@pytest.mark.parametrize(("step", "last"), [("zora", 2), (FINAL, 4)])
def test_giving_up_is_a_loss_that_no_tab_or_backup_undoes(step, last, moves):
    device = Device()
    tab = play(begin(device, step), moves)
    backup, action = export_backup(device.store), tab.sight(0).view().legal_actions()[0]
    device.give_up(tab.slot, tab.game.id)
    with pytest.raises(MovedOnError):
        tab.play(action)
    import_backup(device.store, backup)
    assert device.under_way() == {}
    for session in (tab, device.find(tab.game.id)):
        assert (session.over, session.close().gave_up) == (True, True)
    assert [game.place for game in rated_games(device.store)] == [last]
    assert known(device) == rounds(tab.close())


def test_a_decided_duel_cannot_be_given_up():
    device = Device()
    session = begin(device)
    while not session.decided:
        table = session.table
        if table.reveal:
            session.dismiss()
        elif not session.prompt():
            session.play(session.sight(0).view().legal_actions()[-1])
    device.give_up(session.slot, session.game.id)
    assert not device.store.result(session.game.id).gave_up


def test_a_duel_given_up_here_and_played_out_elsewhere_keeps_the_loss():
    phone, tablet = Device(), Device("tablet")
    session = play(begin(phone), moves=1)
    send(phone, tablet)
    phone.give_up(session.slot, session.game.id)
    ended = play(tablet.at(session.slot)).close()
    send(tablet, phone), send(phone, tablet)
    for side in (phone, tablet):
        assert [game.place for game in rated_games(side.store)] == sorted({2, ended.place})[::-1]
        assert ended.record in [r.record for r in side.store.recent(9) if not r.gave_up]
    assert followed(session).over


def test_a_later_releases_game_under_rules_that_the_learners_do_not_know_teaches_nothing():
    device = Device()
    first = finish(device)
    before, odd = memory_today(device.store), played("pub+double=yes+dice=2", 2, "0dd")
    place, lineage = odd.end().table.places[0], first.lineage._replace(games=1, until=first.time)
    device.store.finish(
        replace(first, id="0badcafe", rules=odd.rules, record=odd, place=place, lineage=lineage)
    )
    assert device.store.result("0badcafe").record == odd
    assert (memory_today(device.store), list(lessons(device.store))) == (before, [first])
