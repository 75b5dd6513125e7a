import pytest

from liarsdice.features.help.explaining import EXAMPLE_HANDS, example_raises
from liarsdice.rules import Bid, IllegalMoveError, Rules, View
from liarsdice.ui.named_rules import NAMED
from tests.ui.driver import WORDS, Tab


@pytest.mark.parametrize("rules", [*map(str, NAMED.values()), "pub+ones=wild-high"])
def test_the_helps_raises_run_through_the_engine(rules):
    shown = [
        li.attributes["data-verdict"]
        for li in Tab(f"help/{rules}").find()
        if "data-verdict" in li.attributes
    ]
    ones, verdicts = Rules.parse(rules).ones, []
    opening = "" if ones.has_zhai else "1x2"
    for after, options in example_raises(ones).items():
        View.parse(f"{rules} 5,5,5 11111 {opening} {after}")
        for option in options:
            try:
                View.parse(f"{rules} 5,5,5 11111 {opening} {after} {option}")
                verdicts.append("yes")
            except IllegalMoveError:
                verdicts.append("no")
    assert shown == verdicts
    assert {*verdicts} == {"yes", "no"}


@pytest.mark.parametrize(
    ("rules", "example"),
    [
        ("wild-ones", "five 4s. With wild 1s there are six 4s. The caller loses a die."),
        ("spot-on", "five 4s, and there are four 4s. The bidder loses a die."),
        ("bluff", "four 4s. With wild stars there are six 4s. The caller loses two dice."),
        ("dahua", "five 4s. With wild 1s there are six 4s. The caller loses a life."),
        ("pub+ones=plain+lives=2", "five 4s, and there are four 4s. The bidder loses a life."),
    ],
)
def test_the_helps_call_is_settled_by_the_rules(rules, example):
    dice = [die for hand in EXAMPLE_HANDS for die in hand]
    assert (dice.count(4), dice.count(1)) == (4, 2)
    assert f"The bid is {example}" in Tab(f"help/{rules}").text()


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("bluff", ["reroll the rest", "everyone but the bidder", "stars is allowed"], ["Cacho’s"]),
        ("dahua", ["three lives", "Redoubling", "the stake", "zhai is allowed"], ["loses a die"]),
        ("dudo", ["printed rules differ", "paso and obligado"], ["Redoubling", "Double!"]),
        (str(NAMED["perudo"]), ["may change the face", "may make it out of turn"], ["differ in"]),
        (f"{NAMED['perudo']}/palifico", ["anyone with two dice"], ["face cannot change"]),
        ("wild-ones", [], ["At other tables", "Spot On! or", "Zhai, or"]),
    ],
)
def test_the_help_says_what_each_game_has_and_what_is_left_out(rules, said, unsaid):
    page = Tab(f"help/{rules}").html()
    assert [part for part in said + unsaid if part in page] == said


@pytest.mark.parametrize(
    ("rules", "kind", "bid"), [("dahua", "Zhai bids", "4x4z"), ("bluff", "Bids on stars", "4x1")]
)
def test_the_odds_chart_has_the_bids_for_which_nothing_is_wild(rules, kind, bid):
    tab = Tab(f"help/{rules}")
    tab.choose("15", "Dice in play")
    tab.click(kind)
    assert WORDS(View.parse(f"{rules} 5,5,5 11446").chance(Bid.parse(bid))) == "52%"
    assert " 52% " in tab.text(css="bars")
    assert tab.find(css="bid")[-1].attributes["aria-label"].endswith(("4s zhai", "stars"))
    tab.click("Spot On")
    assert tab.control("Ordinary bids") is None


def test_the_help_describes_only_the_rules_in_force():
    text = Tab("help/dudo+anyone-calls=yes+dice=3").text()
    for part in ("three dice", "Calza! says", "special round", "may open on 1s", "may call before"):
        assert part in text
    text = Tab("help/spot-on").text()
    assert "Spot On! says" in text
    assert "Nothing is wild" in text
    assert "special round" not in text


def test_the_odds_chart_follows_the_dice_in_play_and_held():
    tab = Tab("help")
    tab.choose("15", "Dice in play")
    tab.choose("3", "Yours that count")
    chance = View.parse("wild-ones 5,5,5 12446").chance(Bid(6, 4))
    assert f" 6 {WORDS(chance)} " in tab.text(css="bars")
    tab.choose("2", "Dice in play")
    assert tab.text(css="slider") == "Dice in play 2 Your dice 1 Yours that count 1"


def test_the_lesson_guides_a_round_and_its_words_match_its_dice():
    tab = Tab("lesson")
    assert tab.hand == [1, 2, 3, 5, 5]
    tab.click("Next")
    assert tab.announced[-1].startswith("Spool bids: at least three 2s among all 15")
    tab.key("l")
    tab.click("Next")
    assert len(tab.find(data_state="counts") + tab.find(data_state="wild")) == 3
    tab.click("Next")
    tab.click("Liar!")
    assert tab.text(css="tutor").startswith("Not yet.")
    tab.click("5s")
    tab.click("One more")
    tab.click("Bid four 5s")
    assert tab.text(css="tutor").startswith("Nine 6s?")
    tab.click("Liar!")
    assert "Spool loses a die" in tab.text(css="narration")
    tab.click("Next")
    assert tab.control("Play an Easy game")
    assert tab.store.slots() == tab.store.recent(5) == []


def test_the_lesson_is_offered_until_it_is_finished_and_never_stands_before_a_game():
    tab = Tab()
    tab.click("New here?")
    tab.click("Next")
    tab.go("")
    tab.click("New here?")
    for name in ("Next", "Next", "Next", "5s", "One more", "Bid", "Liar!", "Next", "Menu"):
        tab.click(name)
    assert tab.control("New here?") is None
    tab.click("How to play")
    assert tab.control("Take the two-minute lesson")
    assert Tab("daily", lacks="players").phase == "your-turn"


def test_the_lesson_is_on_offer_for_three_games():
    tab, offered = Tab(lacks="players"), []
    for _ in range(3):
        tab.go("play/wild-ones/easy")
        tab.call_everything().go("")
        offered.append(bool(tab.control("New here?")))
    assert offered == [True, True, False]


def test_a_lesson_that_was_declined_is_not_offered_again():
    tab = Tab()
    tab.click("No lesson")
    assert tab.announced == ["The lesson is under How to play."]
    assert tab.control("New here?") is tab.reload().control("New here?") is None


def test_the_lesson_says_when_its_easy_game_is_an_old_one():
    tab = Tab("play/wild-ones/easy", lacks="players")
    tab.step()
    before = tab.saved
    tab.go("lesson/7")
    tab.click("Next")
    tab.click("Resume your Easy game")
    assert tab.saved == before


def test_the_lesson_says_what_it_teaches_to_someone_who_chose_another_game():
    tab = Tab("help")
    tab.click("Chinese dice")
    assert tab.control("Learn Wild 1s in two minutes")
    tab.go("")
    assert tab.control("New here?") is None
    assert not tab.find(css="welcome")
    tab.go("lesson/7")
    tab.click("Next")
    assert "That was Wild 1s. Your game is Chinese dice, and its rules differ." in tab.text()
    assert tab.control("Read its rules").attributes["href"] == "#help/dahua"
    tab.click("Play an Easy game")
    assert tab.match.rules == NAMED["dahua"]


def test_the_lesson_before_a_waiting_game_points_to_that_games_rules():
    tab = Tab("play/spot-on/easy")
    tab.step()
    tab.go("lesson/7/play/spot-on/easy")
    tab.click("Next")
    assert "Your game is Spot On" in tab.text()
    tab.click("Read its rules")
    assert tab.address == "help/spot-on"


@pytest.mark.parametrize(("name", "title"), [("perudo", "Perudo"), ("liars-bar", "Liar’s Bar")])
def test_an_address_may_give_rules_by_their_name(name, title):
    tab = Tab(f"help/{name}")
    assert tab.text(css="rules").startswith(f"Rules: {title}")
    tab.go(f"play/{name}/easy")
    tab.step()
    before = tab.saved
    assert tab.match.rules == NAMED[name]
    assert tab.reload().saved == before


def test_the_help_explains_each_chinese_word_that_the_table_uses():
    text = Tab("help/dahua").text()
    assert all(word in text for word in ("zhai (斋)", "(fei, 飞)", "Double! (劈)"))


def test_the_card_names_the_exact_call_as_its_button_does():
    assert "Anyone may call Calza, out of turn too." in Tab("play/perudo/easy").text()


def test_the_lesson_rings_each_control_on_the_way_to_its_bid():
    tab = Tab("lesson")
    for _ in range(3):
        tab.click("Next")
    rings = []
    for control in ("5s", "One more", "Bid"):
        rings.append(tab.find(css="table")[0].attributes["data-pointer"])
        tab.click(control)
    assert rings == ["face", "more", "bid"]
    assert tab.find(data_pointer="liar")


def test_the_lesson_keeps_its_step_through_the_help_and_a_reload():
    tab = Tab("lesson")
    for name in ("Next", "Next", "Next", "5s", "One more", "Bid four 5s", "Liar!"):
        tab.click(name)
        step = tab.text(css="tutor")
        assert tab.reload().text(css="tutor") == step
    tab.click("How to play")
    tab.click("Back")
    assert (tab.phase, tab.text(css="tutor")) == ("reveal", step)
