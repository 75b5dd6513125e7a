"""A position told in ordinary words opens as it was meant, or waits in the set-up to be checked."""

import random

import pytest

from liarsdice.rules import Call, Round, Rules, View
from liarsdice.ui.board_address import board_address
from tests.board.test_board_positions import error, hold
from tests.ui.driver import Tab

HAND = "I have 2 3 3 5 6"
FOUR = "5,5,5,5/23356"
WHO, COUNTS, YOURS = "Who bid what", "Who has how many dice", "Which dice are yours"

CLEAR = {
    f"{HAND}, the bid is seven 3s": f"{FOUR}/7x3",
    "I rolled 2 3 3 5 6 and the bid was 7 threes": f"{FOUR}/7x3",
    f"3 players, {HAND}, the bid is seven 3s": "5,5,5/23356/7x3",
    "So at the pub I rolled 2, 3, 3, 5 and 6, and Ann bid 7 3’s. Now what?": f"{FOUR}/7x3",
    "I've got 2-3-3-5-6. Current bid: 7x3. Should I call or raise?": f"{FOUR}/7x3",
    "i got 65332 they said 7 threes": f"{FOUR}/7x3",
    "2 3 3 5 6, 7x3": f"{FOUR}/7x3",
    "12345, 5 5 5, 7x3": "5,5,5/12345/7x3",
    f"{HAND}. What should I open with?": FOUR,
    f"{HAND}, 7x3, pub rules": f"pub/{FOUR}/7x3",
    f"Playing Perudo with 2 friends. {HAND}, last bid 7x3": "dudo/5,5,5/23356/7x3",
    f"A 3 player game, 1s are wild, {HAND}, 7x3": "5,5,5/23356/7x3",
    "Players: 3\nMy dice:\n2 3 3 5 6\nBids: 4x5, 6x4": "5,5,5/23356/4x5/6x4",
    f"{HAND}, 15 dice in play, 7x3": "5,5,5/23356/7x3",
    "I had 1 2 4 4. Ann: 4 dice, Ben: 3 dice. Ann bid two 5s, Ben bid three 4s": (
        "4,3,4/1244/2x5/3x4"
    ),
    "I had 1 2 4 4. Ann: 4 dice, Ben: 3 dice. Ann bid two 5s": "4,4,3/1244/2x5",
    f"{HAND}. Ann bid four 5s, I bid six 4s, Ben called liar": f"{FOUR}/4x5/then/6x4/liar",
    f"Dudo. {HAND}. Ann bid 4x5, I said dudo": f"dudo/{FOUR}/4x5/then/liar",
    f"Heads up. {HAND}. I bid two 3s, he bid three 3s": "5,5/23356/2x3/3x3",
    f"Heads up. {HAND}. Ann has 4 dice, the bid is four 3s": "4,5/23356/4x3",
    **dict.fromkeys(
        [
            "3 players, I rolled 1 2 4 4 6. Ann bid 4 fives, then Ben said six 4s",
            "I have 1, 2, 4, 4 and 6, with 15 dice in play. Bids: 4X5 6X4",
            "3 players with 5 dice each, my dice 1,2,4,4,6, 4X5 6X4",
            "I had 1 2 4 4 6, counts 5 5 5. Ann bid 4 fives, Ben said six 4s",
        ],
        "5,5,5/12446/4x5/6x4",
    ),
}
UNCLEAR = {
    **{
        f"{HAND}. {text}": (WHO, f"{FOUR}/4x3")
        for text in [
            "Ann bid four 3s. Is five 3s a good bid?",
            "Ann bid four 3s. What about five 3s?",
            "Ann bid four 3s. Should I bid five 3s",
            "Ann bid four 3s. I'd bid five 3s",
            "Ann bid four 3s. Five 3s",
            "Ann bid four 3s. Safe bid: five 3s",
            "Ann bid four 3s, thinking bid five 3s",
            "Four 3s. Five 3s?",
            "The bid is four 3s, thinking five 3s",
            "The bid is four 3s, my bid is five 3s",
            "I raised Ann's four 3s",
            "Ben called liar on my four 3s",
            "I have four 3s to beat",
            "I think Ann bid 4x3",
            "Ann bid four 3s, Ben called liar",
        ]
    },
    f"{HAND}. Ann is down to 4 dice, the bid is four 3s": (COUNTS, "5,5,4,5/23356/4x3"),
    f"{HAND}. I bid two 3s, he bid three 3s": (WHO, "5,5/23356/2x3/3x3"),
    f"4 players, {HAND}, I bid three 3s, and now the bid is six 3s": (WHO, f"{FOUR}/3x3/6x3"),
    f"{HAND} and bid six 4s": (WHO, f"{FOUR}/6x4"),
    f"{HAND}, Ann bid four 5s, Ben raised": ("“ben”", f"{FOUR}/4x5"),
    f"Me vs Ann. {HAND}, 3x4": ("“vs”", f"{FOUR}/3x4"),
    f"{HAND}. 4x5 (Ann), 6x4 (me)": (WHO, f"{FOUR}/4x5/6x4"),
    "My dice: 12446. Counts: 5,5,5. Ann: 4x5, Ben: 6x4": (WHO, "5,5,5/12446/4x5/6x4"),
    "Should I call seven 3s with 2 3 3 5 6?": (WHO, f"{FOUR}/7x3"),
    f"{HAND}, 12 dice on the table, 3x4": (COUNTS, "3,5,4/23356/3x4"),
    f"{HAND}. Ann is down to her last die. She bid 3x4": ("“ann”", f"{FOUR}/3x4"),
    f"Ann, Ben and me. {HAND}, 3x4": ("“ann”", f"{FOUR}/3x4"),
    "5 dice each, I have 2 3 3 5, 3x4": (COUNTS, "5,4,5,5/2335/3x4"),
    "I have 2 3 and two 5s": (YOURS, "5,2,5,5/23/2x5"),
    f"{HAND}, Ann bid 7x3. There were eight 3s": (WHO, f"{FOUR}/7x3"),
    f"{HAND}, 7x3, no wilds": ("“no”", f"{FOUR}/7x3"),
    f"Perdo, {HAND}, 7x3": ("“perdo”", f"{FOUR}/7x3"),
    f"Round 3: {HAND}, 7x3": ("“3”", f"{FOUR}/7x3"),
}


def address(position):
    return "analyse/" + "wild-ones/" * position[0].isdigit() + position


def enter(tab, text):
    tab.go("help")
    tab.go("analyse")
    tab.click("Analyse", text)


def test_what_is_clear_opens_at_once():
    tab = Tab()
    for text, position in CLEAR.items():
        enter(tab, text)
        assert tab.address == address(position), text


def test_what_is_unclear_fills_the_set_up_and_says_why():
    tab = Tab()
    for text, (reason, position) in UNCLEAR.items():
        enter(tab, text)
        tab.click("Analyse", text, after=150, double=True)
        assert reason in error(tab), text
        assert "Check it, then" in error(tab)
        assert tab.text(id="typed") == text
        tab.click("Analyse", text)
        assert tab.address == address(position), text


def test_an_unclear_text_is_corrected_by_taps_or_in_the_box():
    tab, text = Tab(), f"{HAND}, 7x3, no wilds"
    enter(tab, text)
    tab.click("Pub")
    tab.choose("players=3")
    assert (tab.text(id="typed"), error(tab)) == (text, "")
    tab.click("Analyse", text)
    assert tab.address == address("pub/5,5,5/23356/7x3")
    enter(tab, text)
    tab.click("Analyse", f"{HAND}, 8x3, pub rules")
    assert tab.address == address(f"pub/{FOUR}/8x3")


def test_what_is_left_out_comes_from_what_is_tapped():
    tab = Tab("analyse")
    tab.choose("players=3")
    tab.click("One die fewer for Player 2")
    hold(tab, 1, 2, 4)
    tab.click("Analyse", "Ann bid four 5s, I bid six 4s, Ben called liar")
    assert tab.address == address("5,3,4/124/4x5/then/6x4/liar")


@pytest.mark.parametrize("seed", range(3))
def test_any_round_told_with_names_opens_as_it_was_played(seed):
    rng, tab = random.Random(seed), Tab()
    for _ in range(15):
        names = ["I", *rng.sample(["Ann", "Ben", "Zoë", "James", "Raúl"], rng.randint(1, 4))]
        rng.shuffle(names)
        now = Round(Rules(), tuple(rng.randint(2, 5) for _ in names))
        you, told = names.index("I"), []
        hand = tuple(sorted(rng.choices(range(1, 7), k=now.counts[you])))
        others = [*range(you + 1, len(names)), *range(you)]
        counts = [f"{names[seat]} has {now.counts[seat]} dice" for seat in others]
        for _ in range(len(names) + rng.randrange(3)):
            bid = now.legal_bids()[0]
            verb = rng.choice(["bid", "said", "raised to", "then went"])
            told.append((now, bid, f"{names[now.mover]} {verb} {bid.quantity} {bid.face}s"))
            now = now.after(bid)
        told.append((now, Call.LIAR, f"{names[now.mover]} called liar"))
        turn = max(at for at, (before, *_) in enumerate(told) if before.mover == you)
        view = View(now.rules, now.counts, now.bids[:turn], hand=hand)
        facts = [f"I had {' '.join(map(str, hand))}", ", ".join(counts), f"{len(names)} players"]
        rng.shuffle(facts)
        moves = rng.choice([", ", ". ", " and ", "\n"]).join(words for *_, words in told)
        enter(tab, text := ". ".join([*facts, moves]))
        assert tab.address == board_address(view, *(move for _, move, _ in told[turn:])), text


def test_any_jumble_of_words_gives_the_board_or_a_reason():
    rng, tab = random.Random(1), Tab()
    words = """I me my have had Ann Ben he others and , . : 0 1 2 3 5 6 7 99 124 23356 a dice each
        players total hidden bid said called liar pass 2x2 3x3 four 5s one dudo palifico against"""
    for _ in range(150):
        enter(tab, text := " ".join(rng.choices(words.split(), k=rng.randint(1, 9))))
        assert (tab.address == "analyse") == bool(error(tab)), text
