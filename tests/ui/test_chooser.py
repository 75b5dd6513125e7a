"""Where did you learn it? One answer serves every screen, and house rules lead to no dead end."""

import pytest

from liarsdice.bots import supports
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Rules
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES
from liarsdice.ui.chooser import ANSWERS
from liarsdice.ui.house_rules import may_choose, option_fields
from liarsdice.ui.named_rules import NAMED
from tests.ui.driver import WORDS, Tab

SCREENS = ("ladder", "table", "help", "cup", "analyse")


def at(address, **settings):
    tab = Tab("settings", patient=False)
    for name, value in settings.items():
        tab.store.set_setting(name.replace("_", "-"), value)
    return Tab(address, tab.storage, patient=address != "cup")


@pytest.mark.parametrize(
    ("place", "rules"),
    [
        ("Perudo, Cacho", "dudo"),
        ("The box", "dudo+palifico=open+anyone-calls=exact"),
        ("Red Dead Redemption", "spot-on"),
        ("Pirates of the Caribbean", "pub"),
        ("Call My Bluff", "bluff"),
        ("大话骰", "dahua"),
        ("Liar’s Bar", "pub+ones=plain+lives=2"),
    ],
)
def test_each_place_leads_to_its_rules(place, rules):
    tab = Tab("ladder")
    (answer,) = (name for name in ANSWERS if place in tab.text(data_value=name))
    tab.click(tab.text(data_value=answer))
    assert tab.control("Easy").attributes["href"] == f"#play/{rules}/easy"


def test_every_named_game_is_an_answer_that_the_computer_plays():
    assert sorted(ANSWERS) == sorted(NAMED)
    assert all(map(supports, NAMED.values()))


@pytest.mark.parametrize("address", SCREENS[:-1])
def test_an_answer_given_on_one_screen_is_remembered_on_the_next(address):
    tab = at(address)
    assert "Where did you learn it?" in tab.text(css="rules")
    tab.click("Liar’s Bar")
    after = Tab(SCREENS[SCREENS.index(address) + 1], tab.storage, patient=address != "help")
    assert after.text(css="rules") == "Rules: Liar’s Bar No wilds, and only two lives."


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("pub", "Pub"), ("pub+dice=3", "House rules"), ("pub+double=yes", "Dudo"), ("cacho", "Dudo")],
)
def test_pass_and_play_keeps_rules_of_its_own_if_they_can_be_played(stored, shown):
    assert (
        at("table", preset="dudo", table_rules=stored)
        .text(css="rules")
        .startswith(f"Rules: {shown}")
    )
    assert (
        at("ladder", preset="dudo", table_rules=stored).text(css="rules").startswith("Rules: Dudo")
    )


def test_a_table_with_no_rules_of_its_own_follows_the_answer():
    tab = Tab("table")
    tab.choose("master", "Seat 3")
    tab.go("help")
    tab.click("Bluff")
    tab.go("table")
    assert tab.text(css="rules").startswith("Rules: Bluff")


def offered(rules, seats=MAX_SEATS):
    rows = option_fields(Rules.parse(rules), seats)
    return {row["group"]: " ".join(it["value"] for it in row["options"]) for row in rows}


def test_house_rules_offer_only_what_belongs_to_the_game():
    dice = "1 2 3 4 5"
    assert offered("bluff") == {"dice": dice}
    assert offered("dahua") == {"dice": dice, "lives": dice, "double": "yes no"}
    assert offered("dudo") == {
        "ones": "plain wild wild-high wild-double",
        "exact": "none spot-on calza",
        "open-ones": "yes no",
        "palifico": "yes no open",
        "anyone-calls": "yes no exact",
        "dice": dice,
        "lives": f"none {dice}",
    }


@pytest.mark.parametrize(
    ("rules", "seats", "option", "reason"),
    [
        ("dudo", 3, "lives", "Lives cannot go with Calza, palifico or calling out of turn."),
        ("pub+lives=2", 3, "exact", "Calza cannot go with lives."),
        ("pub+lives=2", 2, "anyone-calls", "Calling out of turn cannot go with lives."),
        ("pub+dice=1", 3, "palifico", "Palifico needs two dice each."),
        ("pub", 2, "palifico", "Palifico needs three seats."),
        ("dudo", 3, "dice", "Calza and palifico need two dice each."),
    ],
)
def test_a_barred_choice_gives_its_true_reason(rules, seats, option, reason):
    (row,) = (row for row in option_fields(Rules.parse(rules), seats) if row["group"] == option)
    assert WORDS(row["note"][-1]) == reason


@pytest.mark.parametrize("family", [CLASSIC, LIVES, BLUFF, DAHUA], ids=lambda it: str(it.usual))
def test_every_choice_can_be_played_and_undone_and_every_bar_is_explained(family):
    games = family.games()
    for number, rules in enumerate(games[:: len(games) // 12 + 1]):
        for row in option_fields(rules, (MAX_SEATS, MIN_SEATS)[number % 2]):
            option, barred = row["group"], [it for it in row["options"] if it["barred"]]
            assert bool(barred) == any("clash" in line.key for line in row["note"])
            for choice in (it for it in row["options"] if not it["barred"]):
                after = rules.changed({option: choice["value"]})
                assert supports(after)
                assert may_choose(after, MAX_SEATS, option, rules.settings()[option])


def test_a_double_tap_on_an_answer_begins_no_duel_that_the_list_uncovers():
    tab = Tab("ladder", pace="")
    tab.click("Pub")
    tab.click("Play Finch", after=200)
    assert (tab.address, tab.store.slots()) == ("ladder", [])
    tab.click("Play Finch")
    assert tab.saved.game.record.rules == NAMED["pub"]


NEW_GAMES = [("Bluff", "bluff"), ("Chinese dice", "dahua"), ("Liar’s Bar", "liars-bar")]


@pytest.mark.parametrize(("answer", "name"), NEW_GAMES)
def test_a_duel_under_new_rules_is_rated_counted_and_played_again_under_them(answer, name):
    tab = Tab("ladder", lacks="coach")
    tab.click(answer)
    tab.click("Play Finch")
    result = tab.call_everything().address
    tab.go("ladder")
    assert tab.text(id="rating").isdigit()
    tab.click("Pub")
    tab.go("stats")
    assert f"{answer} · Finch 1" in tab.text()
    tab.go(result)
    tab.click("Rematch")
    assert tab.saved.game.record.rules == NAMED[name]


@pytest.mark.parametrize(("answer", "name"), [*NEW_GAMES, ("Perudo", "perudo")])
def test_friends_play_a_new_game_to_its_end_on_one_device(answer, name):
    tab = Tab("table")
    tab.click(answer)
    tab.choose("dice=2")
    tab.click("Start")
    assert tab.saved.game.record.rules == NAMED[name].changed({"dice": "2"})
    assert "wins!" in tab.play_out().text()


def test_a_game_of_one_answer_waits_under_that_answer():
    tab = Tab("ladder", lacks="players")
    for name in ("Liar’s Bar", "Easy"):
        tab.click(name)
    tab.step()
    tab.go("")
    assert "Liar’s Bar · Easy" in tab.text(aria_labelledby="games-title")
    tab.click("Choose an opponent")
    assert "Easy Resume" in tab.text(css="levels")
