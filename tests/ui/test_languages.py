"""What another language can do with a folder and no code, and what the build refuses."""

import json
from datetime import date
from fractions import Fraction
from functools import cache

import pytest
from PIL import ImageFont

from liarsdice.rules import Bid
from liarsdice.ui.words import Words, came_from, say
from tests.ui.driver import SITE, WORDS
from tools.build.words import compiled_words, languages
from tools.build.words.compiler import FaultError, Language
from tools.build.words.faults import all_faults, display_characters
from tools.build.words.signatures import stub
from tools.build.words.translations import differences
from tools.build.workspace import BuildError
from tools.language import formatted

GERMAN = """
spelt = { $n ->
    [1] { $case ->
        [dative] einer
       *[nominative] eine
    }
    [3] drei
   *[other] { $n }
}
bid = { $n ->
    [one] { spelt } Fünf
   *[other] { SPELL($n) } Fünfen
}
you = { $case ->
        [dative] dir
       *[nominative] du
    }
    .person = you
-die = { $count ->
        [many] Würfeln
       *[single] Würfel
    }
    .gender = masculine
after = Nach { FORM($bid, case: "dative") }
beside = mit { FORM($names, case: "dative") }
wins = { PERSON($name) ->
    [you] { CAPITAL($name) } gewinnst
   *[other] { $name } gewinnt
}
dice = { -die.gender ->
    [masculine] mit den { -die(count: "many") }
   *[other] ?
}
date = { DATETIME($day, skeleton: "yMMMd") }
percent = { PERCENT($number) }
average = { NUMBER($average, minimumFractionDigits: 1) }
"""
FRENCH = """
character = { $character ->
        [ines] Inès
       *[otto] Otto
    }
    .gender = { $character ->
        [ines] feminine
       *[otto] masculine
    }
out = { GENDER($name) ->
    [feminine] { $name } est éliminée
    [masculine] { $name } est éliminé
   *[other] { $name } quitte la partie
}
dice = { $n ->
    [one] { $n } dé
   *[other] { $n } dés
}
turn = Tour { STARTS($name, with: "a e i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ $name }
date = { DATETIME($day, pattern: "d") ->
    [1] 1er
   *[other] { DATETIME($day, pattern: "d") }
} { DATETIME($day, pattern: "MMMM") }
play = { $names ->
    [one] { $names } joue
   *[other] { $names } jouent
}
"""
CHILEAN = """
bid = { $n ->
    [one] { FACE($face) ->
        [5] una quina
       *[1] un as
    }
   *[other] { SPELL($n) } quinas
}
    .gender = { $face ->
        [5] feminine
       *[1] masculine
    }
spelt = tres
sure = { CAPITAL($bid) } { GENDER($bid) ->
    [feminine] segura
   *[other] seguro
}
list-end = { $first } { STARTS($last, with: "i hi") ->
    [yes] e
   *[no] y
} { $last }
"""
CHINESE = """
between-sentences = { "" }
between-dice = { " " }
date = { DATETIME($day, skeleton: "yMMMd") }
"""


def language(folder, name, text):
    (folder / name).mkdir()
    (folder / name / "ui.ftl").write_text(text, "utf-8")
    return Language(folder / name)


def words_of(folder, name, text):
    compiled = json.dumps(language(folder, name, text).files["ui"])
    return Words({f"words/{name}/ui.json": compiled}.__getitem__, name)


def test_bids_and_names_take_a_case_and_the_reader_is_spoken_to(tmp_path):
    words = words_of(tmp_path, "de", GERMAN)
    you = words.name(say.ui.you())
    assert [words(Bid(1, 5)), words(Bid(3, 5))] == ["eine Fünf", "drei Fünfen"]
    assert words(say.ui.after(bid=Bid(1, 5))) == "Nach einer Fünf"
    assert words(say.ui.beside(names=(you, "Ann", "du"))) == "mit dir, Ann und du"
    assert [words(say.ui.wins(name=name)) for name in (you, "du")] == ["Du gewinnst", "du gewinnt"]
    assert words(say.ui.dice()) == "mit den Würfeln"


def test_dates_and_numbers_are_as_cldr_has_them(tmp_path):
    words = words_of(tmp_path, "de", GERMAN)
    assert words(date(2026, 3, 5)) == "5. März 2026"
    assert words(Fraction(1, 4)) == "25\xa0%"
    assert words(say.ui.average(average=1.5)) == "1,5"


def test_a_regular_has_a_gender_and_a_person_has_none(tmp_path):
    words = words_of(tmp_path, "fr", FRENCH)
    names = [words.name(say.ui.character(character=it)) for it in ("ines", "otto")]
    assert [words(say.ui.out(name=name)) for name in (*names, "Inès")] == [
        "Inès est éliminée",
        "Otto est éliminé",
        "Inès quitte la partie",
    ]


def test_plurals_are_the_languages_own_and_a_list_has_a_number(tmp_path):
    words = words_of(tmp_path, "fr", FRENCH)
    counted = [words(say.ui.dice(n=n)) for n in (0, 1, 2, 201)]
    assert counted == ["0 dé", "1 dé", "2 dés", "201 dés"]
    assert words(say.ui.play(names=("Ann",))) == "Ann joue"
    assert words(say.ui.play(names=("Ann", "Ben"))) == "Ann et Ben jouent"


def test_a_bid_has_the_gender_of_its_face(tmp_path):
    words = words_of(tmp_path, "es", CHILEAN)
    assert words(Bid(3, 5)) == "tres quinas"
    sure = [words(say.ui.sure(bid=Bid(1, face))) for face in (1, 5)]
    assert sure == ["Un as seguro", "Una quina segura"]


def test_a_word_can_follow_the_sound_of_the_next(tmp_path):
    spanish, french = words_of(tmp_path, "es", CHILEAN), words_of(tmp_path, "fr", FRENCH)
    assert spanish(("Ana", "Otto", "Inés")) == "Ana, Otto e Inés"
    assert spanish(("Inés", "Otto")) == "Inés y Otto"
    turns = [french(say.ui.turn(name=name)) for name in ("Émile", "Zora", "")]
    assert turns == ["Tour d’Émile", "Tour de Zora", "Tour de "]
    assert [french(date(2027, 3, day)) for day in (1, 2)] == ["1er mars", "2 mars"]


def test_the_language_joins_sentences_and_lists(tmp_path):
    words = words_of(tmp_path, "zh", CHINESE)
    assert words(["开。", "你赢了。"]) == "开。你赢了。"
    assert words([1, 2, 4]) == "1 2 4"
    assert words(("甲", "乙", "丙", "丁")) == "甲、乙、丙和丁"
    assert words(date(2026, 3, 5)) == "2026年3月5日"


def test_english_dates_and_places():
    assert WORDS(date(2026, 9, 5)) == "5 Sep 2026"
    assert WORDS(say.statistics.calendar_month(day=date(2026, 9, 5))) == "September 2026"
    assert [WORDS(say.ui.place(place=n)) for n in range(5)] == ["Left", "1st", "2nd", "3rd", "4th"]


def test_a_person_who_types_one_of_our_names_is_not_taken_for_it():
    assert came_from(WORDS.name(say.ui.friend()), say.ui.friend())
    assert not came_from("Friend", say.ui.friend())
    assert WORDS(say.ui.result_wins(name="You")) == "You wins!"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a = A\nb = { $n", "en/ui.ftl, line 2"),
        ("a = A\na = B", "a is written twice"),
        ("a = { b }", "names b, which is in neither"),
        ("a = { b }\nb = { a }", "leads back"),
        ("a = { UPPER($n) }", "calls UPPER"),
        ('a = { NUMBER($n, style: "currency") }', "calls NUMBER"),
        ('a = { DATETIME($day, pattern: "HH") }', "a date that cannot be made"),
        ("a = { $n ->\n [one] A\n *[one] B\n}", r"\[one\] twice"),
        ("-locale = xx", "CLDR has no locale xx"),
        ("pass = Pass", "no name for Python"),
    ],
)
def test_a_fault_in_a_file_is_named(tmp_path, text, fault):
    with pytest.raises(FaultError, match=fault):
        stub(language(tmp_path, "en", text))


ENGLISH = """
bids = { $name } bids { $bid }
mistakes = { $n ->
    [one] Your mistake
   *[other] Your mistakes
}
mark = { $mark ->
    [won] won
   *[lost] lost
}
"""
SPANISH = """
bids = { $name } apuesta { FORM($bid, role: "object") } { ending }
ending = { $role ->
    [object] !
   *[other] .
}
mistakes = Errores
mark = { $mark ->
    [won] ganó
   *[lost] perdió
}
"""


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("", "", []),
        ("mistakes = Errores", "", ["ui.mistakes is missing"]),
        (" { ending }", "", ["ui.ending is not used"]),
        ("$name", "$nombre", ["ui.bids is not given $nombre", "ui.bids leaves out $name"]),
        ("    [won] ganó\n", "", ["ui.mark has no variant [won]"]),
        ("*[lost]", "[drawn] =\n *[lost]", ["ui.mark has [drawn], which $mark never is"]),
        (
            "Errores",
            "{ $n ->\n [few] A\n *[other] B\n}",
            ["ui.mistakes has [few], which $n never is"],
        ),
    ],
)
def test_a_translation_is_held_against_the_english(tmp_path, old, new, faults):
    spanish = language(tmp_path, "es", SPANISH.replace(old, new))
    found = differences(spanish, language(tmp_path, "en", ENGLISH))
    assert list(found) == [f"es: {fault}" for fault in faults]


SMALL = """
-language = English
-first-rules = dudo
rules = { $preset ->
    [dudo] Dudo
   *[house] House
}
dice = { DICE($dice) }
"""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Dudo", "« Dudo\u202f!", 'ui.rules has "« ", where a line must not break'),
        ("Dudo", "Dűdö", "ui.rules has ű (U+0171), which the display face lacks"),
        ("Français", "English", "-language, in ui.ftl, must be what the language calls itself"),
        ("= dudo", "= cacho", "-first-rules, in ui.ftl, must be a variant of `rules`"),
        ("DICE($dice)", "$dice", "ui.dice must ask FACE whether a 1 is a star"),
    ],
)
def test_what_would_look_wrong_is_refused(tmp_path, old, new, fault):
    french = language(tmp_path, "fr", SMALL.replace("English", "Français").replace(old, new))
    (found,) = all_faults(french, language(tmp_path, "en", SMALL), tmp_path / "fr")
    assert found.startswith(f"fr: {fault}")


def test_the_display_face_has_each_character_that_it_is_said_to():
    path = SITE / "fonts" / "fraunces-accents.woff2"
    font = ImageFont.truetype(path, 20, layout_engine=ImageFont.Layout.BASIC)
    lacking = bytes(font.getmask("ű"))
    drawn = display_characters() - set(" \xa0\xad")
    assert set("ñ¿¡ßẞ„œÉ«»ºª") - drawn == {"ẞ"}
    assert [it for it in drawn if bytes(font.getmask(it)) == lacking] == []


def test_the_build_takes_up_a_new_folder_and_refuses_one_that_lacks_a_sentence(tmp_path):
    for folder, text in ("whole", SMALL), ("short", SMALL.partition("dice =")[0]):
        (tmp_path / folder).mkdir()
        language(tmp_path / folder, "en", SMALL)
        language(tmp_path / folder, "de", text.replace("English", "Deutsch"))
    data = json.loads(compiled_words(tmp_path / "whole")["de/ui.json"])["ui"]
    assert (data["languages"], data["rules"]) == ({"en": "English", "de": "Deutsch"}, "dudo")
    with pytest.raises(BuildError, match=r"de: ui\.dice is missing"):
        compiled_words(tmp_path / "short")


@cache
def folder_of(tag):
    return Language(SITE / "words" / tag)


@pytest.mark.parametrize("tag", languages())
def test_every_sentence_of_every_language_can_be_said(tag):
    said = {sentence.key for sentence, _, _ in formatted(folder_of(tag), folder_of("en"))}
    assert said == {key for key in folder_of("en").sentences if key.count(".") == 1}
