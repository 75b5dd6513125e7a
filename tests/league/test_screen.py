"""The league, through what is shown and pressed."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from liarsdice.features.league.public.stored import DAYS, LeagueStore
from liarsdice.formats import Link, Purpose, write_link
from liarsdice.formats.daily_link import write_choices, write_daily_link
from liarsdice.formats.files import HeldFile
from liarsdice.games.result import REVIEW, Note
from liarsdice.store import MemoryStorage, StorageError
from liarsdice.ui.messages import Copy, Fetch, Press
from tests.league.friends import link, names, paste, rows, with_league
from tests.ui.driver import TODAY, FakeClock, Tab, backup_of, restored, text_of
from tools.league.chats import chat


def played(day=TODAY, **options):
    """A player who has called every bid, and come last."""
    return Tab("daily", clock=FakeClock(day), **options).call_everything()


def skills(tab):
    return [int(skill) for skill in re.findall(r"Skill (\d+)", " ".join(rows(tab)))]


def places(tab):
    return [re.search(r"(\w+) of 4$", row)[1] for row in rows(tab)]


def old_link(tab):
    """The link that the first release made for today's daily."""
    result = tab.store.daily(TODAY)
    return write_link(Link(Purpose.CHALLENGE, result.players, result.record))


def open_row(tab, number):
    rows = [node for node in tab.find() if "data-member" in node.attributes]
    tab.click(text_of(rows[number].children[0].children[0]) + " " + names(tab)[number])


def open_member(tab, name):
    (records,) = tab.find(css="league-records")
    links = (item.children[0] for item in records.children)
    tab.go(next(a.attributes["href"][1:] for a in links if text_of(a).startswith(name)))


def test_an_empty_league_says_how_to_begin():
    tab = Tab("league")
    assert (rows(tab), tab.phase) == ([], "page")
    assert tab.control("Play today’s daily")
    assert tab.control("Paste a chat")


def test_a_pasted_chat_is_ranked_by_its_moves_and_not_by_what_it_claims():
    tab = with_league(link("Ann"), link("Bo", wins=True, hints=2), link("Cy", late=True))
    assert "Added 3 results, from Ann, Bo and Cy." in tab.text()
    assert (tab.address, names(tab)[0]) == ("league", "Bo")
    assert places(tab) == ["1st", "4th", "4th"]
    assert skills(tab)[0] > skills(tab)[1] >= skills(tab)[2]
    assert "Says: 2 hints" in rows(tab)[0]
    assert "Says: played late" in tab.text()
    assert rows(tab.reload()) == rows(tab)


def test_the_work_is_done_in_slices_with_progress_shown_and_only_once(monkeypatch):
    tab = Tab("open")
    tab.patient, shown = False, set()
    tab.upload(chat([link("Ann"), link("Bo")]).encode())
    while tab.phase == "waiting":
        shown |= {node.attributes["value"] for node in tab.find() if node.tag == "progress"}
        tab.tick()
    assert shown >= {"0.0", "0.5", "0.75"}
    monkeypatch.setattr("liarsdice.features.league.figures.replay_daily", None)
    again = Tab("league", tab.storage)
    assert (len(skills(again)), rows(again)) == (2, rows(tab))


def test_a_friends_link_is_filed_with_no_review_and_their_skill_here_is_the_one_they_saw():
    ann = played()
    tab = Tab(ann.link, lacks="players")
    assert (tab.address, len(tab.store.part(LeagueStore).day(TODAY))) == (f"daily/{TODAY}", 1)
    assert skills(Tab("league", tab.storage)) == [ann.store.daily(TODAY).scores.skill]


def test_an_old_link_opens_as_a_challenge_and_joins_no_league():
    tab = Tab(old_link(played(lacks="players")), lacks="players").call_everything()
    assert (bool(tab.control("Compare")), tab.store.part(LeagueStore).months()) == (True, [])


def test_a_row_shows_no_move_until_that_day_has_been_played():
    tab = with_league(link("Ann"))
    open_row(tab, 0)
    assert "stay hidden" in tab.text()
    assert not tab.find(css="compare")
    tab.click("Play the daily")
    tab.call_everything().go("league")
    open_row(tab, names(tab).index("Ann"))
    assert tab.text(id="heading") == "You and Ann"


def test_a_row_leads_to_its_latest_day_that_can_be_compared():
    tab = played(TODAY - timedelta(1), lacks="players")
    tab = with_league(link("Ann", 2), link("Ann", 1), link("Ann"), storage=tab.storage)
    tab.click("This week")
    open_row(tab, names(tab).index("Ann"))
    assert tab.address.startswith(f"compare/{TODAY - timedelta(1)}/")
    assert tab.find(css="compare")


def test_your_own_link_is_known_for_yours_even_after_a_restore():
    tab = played(lacks="players")
    other = restored(Tab(), backup_of(tab))
    for address in (tab.link, old_link(tab)):
        other.go(address)
        assert other.text(id="heading") == "Your own link"
    assert not other.store.part(LeagueStore).months()


def test_the_worse_of_two_results_for_a_day_counts_unless_it_is_illegal():
    forged = link("Bo")._replace(moves=write_choices([0]))
    tab = with_league(link("Ann", wins=True), link("Ann"), forged, link("Bo", wins=True))
    assert (names(tab), places(tab)) == (["Bo", "Ann"], ["1st", "4th"])
    assert "1 result was taken out again" in tab.text()
    assert len(tab.store.part(LeagueStore).day(TODAY)) == 3


def test_an_older_link_does_not_undo_a_rename_whichever_day_it_is_for():
    friend, tab, links = played(lacks="players"), Tab(lacks="players"), []
    friend.go(f"daily/{TODAY - timedelta(1)}")
    friend.call_everything()
    for name, ago in (("Zed", 0), ("Al", 0), ("Ali", 1)):
        friend.go("settings")
        friend.choose(name, "Your name")
        friend.go(f"daily/{TODAY - timedelta(ago)}")
        links.append(friend.link)
    for sent, name in zip((*links, *links), ("Zed", "Al", *["Ali"] * 4), strict=True):
        tab.go(sent)
        assert re.search(rf"\b{name} came 4th", tab.text())
    phone = Tab("settings", clock=FakeClock(ms=10**6))
    for name in ("Alo", "Alison"):
        phone.choose(name, "Your name")
    restored(phone, backup_of(friend))
    phone.choose("Ada", "Your name")
    tab.go(Tab("daily", phone.storage, lacks="players").link)
    assert "Ada came 4th" in tab.text()


def test_a_rename_keeps_a_row_and_two_sams_are_told_apart():
    tab = with_league(link("sam", 0, "other"), link("Samuel", 1, "first"), link("Sam", 0, "first"))
    assert sorted(names(tab)) == ["Sam", "sam (2)"]
    tab.click("Who is sam (2)?")
    tab.click("Rename", "Sam K")
    tab.go("league")
    assert (sorted(names(tab)), "Who is" in tab.text()) == (["Sam", "Sam K"], False)


def test_rows_can_be_renamed_merged_separated_removed_and_let_back():
    links = link("Ann"), link("Phone", 1)
    tab = with_league(*links)
    open_member(tab, "Ann")
    tab.click("Rename", " <b>Annie ")
    tab.click("Back")
    assert names(tab) == ["<b>Annie", "Phone"]
    open_member(tab, "Phone")
    tab.click("Merge", "Ann00")
    tab.click("All time")
    assert (names(tab), "2 days" in rows(tab)[0]) == (["<b>Annie"], True)
    tab.click("Separate")
    open_member(tab, "Phone")
    tab.click("Remove")
    tab.click("Yes, remove")
    assert names(paste(tab, *links)) == ["<b>Annie"]
    assert "as you removed its sender" in tab.text()
    tab.click("Let back in")
    assert names(paste(tab, *links)) == ["<b>Annie", "Phone"]


def test_a_row_from_another_of_your_devices_can_be_merged_into_yours():
    tab = with_league(link("Ann"), link("Tablet", wins=True))
    open_member(tab, "Tablet")
    tab.click("Merge", "me")
    assert sorted(names(tab)) == ["Ann", "You"]
    assert tab.text(css="league-records") == "Ann You lead 1–0."


def test_a_week_has_a_champion_once_it_is_over_and_its_table_can_be_copied():
    tab = with_league(link("Ann", 1), link("Ann"), link("Bo", 1, wins=True))
    tab.click("This week")
    assert "Champion" not in tab.text()
    tab.clock.day += timedelta(3)
    tab.clock.ms = 11.9 * 3_600_000  # It is Monday in UTC, and still Sunday 12 hours behind it.
    tab = tab.reload()
    assert tab.text(css="league-champion").endswith("Open until its last day has ended everywhere")
    tab.clock.ms = 12 * 3_600_000
    tab = tab.reload()
    assert rows(tab) == ["Bo No result", "Ann No result"]
    tab.click("Champion, week of 21 Dec 2026 Bo")
    tab.click("Copy the table")
    copied = next(effect.text for effect in tab.effects if isinstance(effect, Copy))
    *lines, address = copied.splitlines()
    assert lines == [
        "Liar's Dice · League · Week of 21 Dec 2026",
        "1. Bo · 4 pts",
        "2. Ann · 1 pt",
        "👑 Champion: Bo",
    ]
    other = Tab(address.removeprefix("https://dice.example/#"), clock=tab.clock)
    other.go(tab.address)
    assert rows(other) == rows(tab)


def test_your_results_from_before_the_league_began_do_not_count():
    tab = played(TODAY - timedelta(1), lacks="players")
    tab = with_league(link("Ann"), storage=tab.storage)
    tab.click("All time")
    assert (names(tab), rows(tab)[1]) == (["Ann", "You"], "You No result")
    assert "The league began on 25 Dec 2026" in tab.text()


def test_no_champion_or_rank_is_given_while_figures_are_being_worked_out():
    tab = with_league(link("Ann", 35, wins=True), link("Bo", 35))
    tab.go("open")
    tab.patient, said = False, []
    tab.upload(chat([link("Ann", 28), link("Bo", 28, wins=True)]).encode())
    while tab.phase == "waiting":
        tab.tick()
        said.append(tab.text(css="league-champion"))
        assert "worked out" not in said[-1] or not tab.text(css="league-rank")
    assert list(dict.fromkeys(filter(None, said))) == [
        "Week of 23 Nov 2026 Being worked out…",
        "Champion, week of 23 Nov 2026 Bo",
    ]


def test_your_row_has_this_reviews_skill_and_your_result_keeps_its_own(monkeypatch):
    tab = played()
    skill = (result := tab.store.daily(TODAY)).scores.skill
    tab.store.set_scores(result, replace(result.scores, skill=99, note=Note(REVIEW - 1, ())))
    tab = with_league(link("Ann"), storage=tab.storage)
    assert skills(tab)[names(tab).index("You")] == skill != 99
    monkeypatch.setattr("liarsdice.ui.grading.ReviewCache.review", None)
    assert rows(tab.reload()) == rows(tab)
    open_row(tab, names(tab).index("Ann"))
    assert f"You 4th Skill {skill}" in tab.text()
    assert tab.store.daily(TODAY).scores.skill == 99


@pytest.mark.parametrize("backwards", [False, True])
def test_a_restore_hides_no_friend_whom_neither_device_removed(backwards):
    removed, merged = (with_league(link("Ann"), link("Bob", 1)) for _ in range(2))
    open_member(removed, "Ann")
    removed.click("Remove")
    removed.click("Yes, remove")
    open_member(merged, "Bob")
    merged.click("Merge", "Ann00")
    here, there = (merged, removed) if backwards else (removed, merged)
    tab = Tab("league/all", restored(here, backup_of(there)).storage)
    assert names(tab) == (["Ann"] if backwards else ["Bob"])
    assert ("2 days" if backwards else "1 day") in rows(tab)[0]
    assert "already here" in restored(here, backup_of(there)).text()


class Cramped(MemoryStorage):
    """Nothing can grow while it is `full`."""

    full = True

    def set(self, key, value):
        if self.full and len(value) > len(self.items.get(key, "")):
            raise StorageError
        super().set(key, value)


def test_with_storage_full_nothing_is_called_added_and_the_results_wait_for_room():
    storage = Cramped()
    tab = with_league(link("Ann"), link("Bo", wins=True), storage=storage)
    assert (places(tab), len(skills(tab))) == (["1st", "4th"], 2)
    report = tab.text(css="league-report")
    assert ("Added" in report, "Not saved" in report, "To make room" in report) == (
        False,
        True,
        True,
    )
    storage.full = False
    tab.go("")
    tab.go("league")
    assert ("Not saved" in tab.text(), rows(tab.reload())) == (False, rows(tab))


def test_removing_a_friend_makes_room():
    class Bounded(MemoryStorage):
        def set(self, key, value):
            if sum(map(len, (self.items | {key: value}).values())) > room:
                raise StorageError
            super().set(key, value)

    room = 10**6
    tab = with_league(*(link("Gone", ago) for ago in range(5)), link("Ann"), storage=Bounded())
    room = sum(map(len, tab.storage.items.values()))
    assert "Not saved" in paste(tab, link("Bo")).text()
    open_member(tab, "Gone")
    tab.click("Remove")
    tab.click("Yes, remove")
    assert ("Not saved" in tab.text(), sorted(names(tab.reload()))) == (False, ["Ann", "Bo"])


def test_with_storage_full_the_work_grows_only_with_the_results(monkeypatch):
    written, write = [], DAYS.write
    monkeypatch.setattr(DAYS, "write", lambda *a: written.append(a) or write(*a))
    links = [link(name, ago) for name in ("Ann", "Bo") for ago in range(5)]
    tab = with_league(*links, storage=Cramped())
    tab.click("This week")
    assert len(skills(tab)) == 2
    assert 0 < len(written) <= 3 * len(links)  # Once to file it, and once for each figure.


def test_a_link_from_further_east_is_kept_for_its_day_and_spoils_nothing():
    tab = Tab(write_daily_link(link("Ann", -1)))
    assert (
        "Ann has played the daily of 26 Dec 2026. It opens here at midnight, in 5 h" in tab.text()
    )
    assert (tab.store.slots(), tab.find(data_do="go-on")) == ([], [])
    tab.clock.day += timedelta(1)
    assert names(Tab("league", tab.storage, tab.clock)) == ["Ann"]
    assert tab.reload().address == f"daily/{tab.clock.day}"


def test_a_result_from_further_east_shows_on_its_day():
    tab = with_league(link("Ann", -1))
    assert (rows(tab), "once its day has begun" in tab.text()) == ([], True)
    tab.clock.day += timedelta(1)
    assert names(tab.reload()) == ["Ann"]


def test_a_chat_with_nothing_to_file_says_why_and_stays_open():
    tab = Tab("open")
    for text, said in [
        ("talk\n" * 9_000, "no Liar’s Dice result"),
        ("Liar's Dice 2026-12-25\nLiar's Dice 2026-12-24", "(line 1 and line 2)"),
    ]:
        tab.click("Open", text)
        assert (tab.address, tab.phase, said in tab.text()) == ("open", "page", True)


def test_a_backup_is_pointed_to_backup():
    code = backup_of(Tab())
    for give in (
        lambda tab: tab.upload(code.encode()),
        lambda tab: tab.click("Open", code),
    ):
        give(tab := Tab("open"))
        tab.click("Restore it under Backup")
        assert tab.address == "backup"


def test_the_unpackers_are_fetched_only_for_a_file_that_needs_them():
    tab, email = Tab("open"), chat([link("Bo")], "email-base64").encode()
    tab.upload(chat([link("Ann")]).encode())
    assert Fetch("unpackers") not in tab.effects
    tab.go("open")
    tab.lacks = "unpackers"
    tab.upload(email)
    assert (tab.phase, "Could not load" in tab.text()) == ("page", True)
    tab.lacks = ""
    tab.upload(email, HeldFile(b"PK\3\4", "<b>.zip"))
    assert "Added 1 result, from Bo. <b>.zip could not be read to the end." in tab.text()


def test_a_paste_too_long_for_the_field_is_held_until_open_is_pressed():
    tab = Tab("open")
    tab.send(Press("long-paste", typed=chat([link("Ann")], talk=900)))
    assert "too long to show" in tab.text()
    tab.click("Open")
    assert names(tab) == ["Ann"]


def test_a_weeks_row_shows_each_days_place_and_which_day_was_dropped():
    tab = with_league(link("Ann", 2), link("Ann", 1), link("Ann", wins=True))
    tab.click("This week")
    assert tab.text(css="league-week") == "M T 4 4 1 S S"
    assert (tab.text(data_state="dropped"), tab.text(css="league-score")) == ("4", "5 points")


def test_a_chat_cannot_be_read_without_its_code_and_says_so():
    tab = with_league(link("Ann"), lacks="league")
    assert (tab.phase, "Could not load" in tab.text()) == ("page", True)


def test_a_league_travels_in_a_backup():
    tab = with_league(link("Ann"), link("Bo", 1))
    other = restored(Tab(), backup_of(tab))
    assert "Restored 2 results to your league." in other.text()
    assert rows(Tab("league", other.storage)) == rows(tab)


def test_a_daily_has_one_link_wherever_it_is_sent_from():
    tab = played(lacks="players")
    shared = tab.link
    tab.go(f"invite/{TODAY}")
    assert tab.link == shared
    tab.go(f"practice/{TODAY}")
    tab.play_out().click("Challenge a friend")
    assert (tab.link, "second try" in tab.text()) == (shared, True)


def test_no_record_is_given_until_its_days_are_worked_out():
    tab = played()
    tab.go("open")
    tab.patient, said = False, []
    tab.upload(chat([link("Ann", wins=True)]).encode())
    while tab.phase == "waiting":
        tab.tick()
        said += map(text_of, tab.find(css="league-records"))
    assert list(dict.fromkeys(said)) == ["Ann Being worked out…", "Ann Ann leads 1–0."]


def test_a_later_releases_skill_is_neither_used_nor_overwritten():
    tab = with_league(link("Ann"))
    (entry,) = tab.store.part(LeagueStore).day(TODAY)
    tab.store.part(LeagueStore).add({TODAY: [later := entry._replace(review=REVIEW + 1, skill=99)]})
    assert (skills(tab.reload()), tab.store.part(LeagueStore).day(TODAY)) == (
        [entry.skill],
        (later,),
    )


def test_a_link_that_cannot_be_read_is_named_with_its_line():
    tab, cut = Tab("open"), f"[25/12/2026, 09:00] Bo K: #{write_daily_link(link('Bo'))[:-5]}\n"
    tab.click("Open", cut + chat([link("Ann")]))
    assert "1 link is cut short (line 1)." in tab.text()


def test_a_result_with_no_link_opens_its_daily_or_says_why_it_does_not_count():
    text, tab = f"Liar's Dice {TODAY}\n2nd of 4", Tab("open", lacks="players")
    tab.click("Open", text)
    tab.call_everything().go("open")
    tab.click("Open", text)
    assert (tab.address, "cannot count without its link" in tab.text()) == ("open", True)


def test_a_friends_page_leads_with_the_record_and_its_trend():
    tab = played(TODAY - timedelta(1), lacks="players")
    tab = played(storage=tab.storage, lacks="players")
    tab = with_league(link("Ann", 2), link("Ann", 1, wins=True), link("Ann"), storage=tab.storage)
    open_member(tab, "Ann")
    assert tab.text(css="league-rivalry").endswith("Ann leads 1–0. 1 draw. Last 2: you 0, Ann 1")
    assert [node.attributes["points"] for node in tab.find() if node.tag == "polyline"] == [
        "0,30 150,60 300,60"
    ]
