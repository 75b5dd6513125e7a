"""Positions typed in other languages: in sketches of four, and in every folder of `site/words`."""
# ruff: noqa: RUF001

import pytest

from liarsdice.features.board.addresses import typed
from liarsdice.features.board.draft import Draft
from liarsdice.features.board.lexicon import Lexicon
from liarsdice.features.board.line import Line
from liarsdice.features.board.seating import Unsure
from liarsdice.rules import FACES, Bid, Call, Rules
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.words import Say, Words, say
from tests.ui.driver import SITE, read
from tools.build.words import languages

SKETCHES = {
    "es": {
        "number": {1: "un, una", 2: "dos", 3: "tres", 22: "veintidós"},
        "face": {1: "as, ases", 3: "tres, treses, trenes", 5: "cinco, cincos, quina, quinas"},
        "word": {"hand": "tengo", "said": "dijo", "mine": "dije", "players": "jugadores"},
    },
    "de": {
        "number": {2: "zwei", 3: "drei", 5: "fünf"},
        "face": {2: "zwei, zweien", 5: "fünf, fünfen"},
        "times": {None: "mal, mal die"},
        "plural": {None: "er, en"},
        "word": {"ordinary": "die", "hand": "ich habe", "has": "hat", "said": "geboten"}
        | {"players": "spieler", "each": "je", "dice": "würfel"},
    },
    "fr": {
        "number": {1: "un", 2: "deux", 3: "trois", 4: "quatre", 5: "cinq", 20: "vingt"}
        | {22: "vingt-deux"},
        "face": {2: "deux", 3: "trois", 4: "quatre", 5: "cinq"},
        "pairs": {None: "yes"},
        "word": {"hand": "j’ai", "standing": "l’enchère est", "players": "joueurs", "dice": "dés"},
    },
    "zh": {
        "number": {1: "一", 2: "二, 两", 3: "三", 4: "四", 5: "五", 6: "六", 10: "十", 13: "十三"},
        "face": {1: "一、一点", 2: "二", 4: "四", 5: "五, 五点", 6: "六"},
        "times": {None: "个"},
        "plural": {None: "点"},
        "word": {"self": "我", "hand": "我有", "said": "叫", "players": "人, 个人", "each": "每人"}
        | {"dice": "个, 个骰子"},
    },
}


class Sketch(Words):
    """English, but for a few lists of what may be typed."""

    def __init__(self, language):
        super().__init__(read)
        self._lists = {f"board.typed-{name}": it for name, it in SKETCHES[language].items()}

    def __call__(self, value):
        if isinstance(value, Say) and value.key in self._lists:
            return self._lists[value.key].get(next(iter(value.values.values()), None), "")
        return super().__call__(value)


def values(lexicon, text):
    return [piece.value for piece in lexicon.pieces(text, after_a_bid=True)]


def position(lexicon, text):
    found = typed(lexicon, text, Draft(Rules(), Rules().starting_counts(2)))
    assert isinstance(found, Line), (text, found.doubt.key, found.doubt.values)
    return "/".join(found.view.stored_words())


def examples(language):
    lines = (SITE / "words" / language / "typed.txt").read_text("utf-8").splitlines()
    return [line.rsplit(" = ", 1) for line in lines if line.strip() and line[0] != "#"]


@pytest.mark.parametrize(
    ("language", "bid", "spellings"),
    [
        ("es", Bid(3, 5), "tres quinas|TRES CINCOS|3 quinas|3quinas|tresquinas|3x5|three 5s"),
        ("es", Bid(22, 1), "veintidós ases|veintidos ases"),
        ("de", Bid(3, 5), "drei Fünfen|drei funfen|dreifünfen|3 5er|dreimal die Fünf|3mal5"),
        ("fr", Bid(3, 5), "trois cinq|trois 5|3 cinq|troiscinq"),
        ("fr", Bid(22, 5), "vingt-deux cinq"),
        ("fr", Bid(6, 6), "six six|six 6"),
        ("zh", Bid(3, 5), "三个五|3个5|３个５|3 个 5|三个五点|3个5点|３ｘ５"),
        ("zh", Bid(13, 5, zhai=True), "十三个五斋|13个5 斋|13x5z"),
        ("zh", Bid(2, 1), "两个1斋|二个一|两个一点"),
    ],
)
def test_a_bid_is_read_however_it_is_typed(language, bid, spellings):
    lexicon = Lexicon(Sketch(language))
    for text in spellings.split("|"):
        (found,) = values(lexicon, text)
        assert found[:2] == bid[:2], text
        assert found.zhai == bid.zhai or bid.face == 1


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "2 jugadores, tengo 1 2 4 4 6, dije dos trenes, Íñigo dijo tres quinas", "2x3/3x5"),
        ("de", "2 Spieler, je 5 Würfel, ich habe 12446, Jörg hat drei Fünfen geboten", "3x5"),
        ("fr", "2 joueurs, j'ai un deux quatre quatre six, l'enchere est trois cinq", "3x5"),
        ("fr", "deux joueurs, j’ai 1 2 4 4 6, deux trois, trois 5", "2x3/3x5"),
        ("zh", "２人，我有１、２、４、４、６。张三叫三个五", "3x5"),
        ("zh", "2人我有12446我叫两个四小明叫三个五", "2x4/3x5"),
        ("zh", "每人5个 2个人 小明叫3个5 我有一二四四六", "3x5"),
    ],
)
def test_a_position_is_read(language, text, expected):
    assert position(Lexicon(Sketch(language)), text) == f"wild-ones/5,5/12446/{expected}"


@pytest.mark.parametrize(
    ("language", "text", "doubt"),
    [
        ("en", "I have two 4s and an ace, Ann bid five 4s", "unclear-hand"),
        ("en", "I have five 3s", "unclear-hand"),
        ("en", "I have 1 2 4 and two 5s", "unclear-hand"),
        ("en", "I have 1 2 4, 2x5, Ann bid 3x5", "unclear-who"),
        ("en", "I have two 1s, three 3s and one 5", "unclear-hand"),
        ("en", "**I have 1 2 4**, Ann bid 3x5", "unclear-hand"),
        ("en", "3 players, I have 12345, the previous player has 4 dice", "unclear-counts"),
        ("es", "tengo 2 5 y tres senas, van dos quinas", "unclear-hand"),
        ("es", "tengo as 2 3 5 5 6, van dos quinas", "unclear-hand"),
        ("de", "ich habe 2 Stern 4 4 5, Gebot drei Vieren", "unclear-hand"),
        ("de", "ich habe 2 * und 3 Sechsen, Gebot drei Vieren", "unclear-hand"),
        ("de", "ich habe 2 4 4 5 Stern", "unclear-hand"),
        ("de", "ich habe zwei Fünf und drei Sechs, Gebot drei Vieren", "unclear-hand"),
        ("fr", "j'ai 1 2 4 4, Paco trois 4", "unclear-who"),
        ("zh", "我有三个五，对面叫四个五", "unclear-hand"),
        ("zh", "大话骰，我有2356，对面叫四个五", "no-hand-size"),
    ],
)
def test_what_could_be_two_positions_is_asked_about(language, text, doubt):
    found = typed(Lexicon(Words(read, language)), text, Draft(Rules(), (5,)))
    assert isinstance(found, Unsure)
    assert found.doubt.key == f"board.{doubt}"


def test_english_keeps_a_word_that_another_language_also_has():
    text = "2 players, Ann has 1 die, I have 1 2 4 4 6, Ann bid two 3s"
    assert position(Lexicon(Sketch("de")), text) == "wild-ones/1,5/12446/2x3"


@pytest.mark.parametrize("language", languages())
def test_a_language_reads_its_examples_the_english_ones_and_the_notation(language):
    words = Words(read, language)
    lexicon, own = Lexicon(words), examples(language)
    assert len(own) >= 5
    assert language == "en" or own != examples("en")
    for text, expected in (*own, *examples("en")):
        assert position(lexicon, text) == expected
        assert position(lexicon, expected) == expected
    assert position(lexicon, words(say.board.setup_placeholder()))


@pytest.mark.parametrize("language", languages())
def test_a_language_reads_every_bid_call_and_game_as_it_writes_them(language):
    words = Words(read, language)
    lexicon = Lexicon(words)
    for bid in (Bid(n, face) for n in range(1, 31) for face in FACES):
        assert values(lexicon, words(bid)) == [bid], words(bid)
    assert values(lexicon, words(Bid(3, 5, zhai=True))) == [Bid(3, 5, zhai=True)]
    for call in Call:
        assert values(lexicon, words(say.ui.call(call=call.value)))[0] is call
    for name, rules in NAMED.items():
        text = words(say.ui.rules(preset=name))
        assert [piece.value for piece in lexicon.pieces(text)] == [rules], text
    words.stars = True
    for bid in (Bid(1, 1), Bid(3, 1)):
        assert values(lexicon, words(bid)) == [bid], words(bid)
