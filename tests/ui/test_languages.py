"""What another language can do with a folder and no code, and what the build refuses."""

import json
import shutil
from datetime import date
from fractions import Fraction

import pytest

from liarsdice.rules import Bid
from liarsdice.ui.words import Words, came_from, say
from tests.ui.driver import SITE, WORDS
from tools.build.words import compiled_words
from tools.build.words.compiler import FaultError, Language
from tools.build.words.signatures import stub
from tools.build.words.translations import differences
from tools.build.workspace import BuildError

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
play = { $names ->
    [one] { $names } joue
   *[other] { $names } jouent
}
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
    ],
)
def test_a_translation_is_held_against_the_english(tmp_path, old, new, faults):
    spanish = language(tmp_path, "es", SPANISH.replace(old, new))
    found = differences(spanish, language(tmp_path, "en", ENGLISH))
    assert list(found) == [f"es: {fault}" for fault in faults]


def test_the_build_takes_up_a_new_folder_and_refuses_one_that_lacks_a_sentence(tmp_path):
    for name in ("en", "de"):
        shutil.copytree(SITE / "words" / "en", tmp_path / "whole" / name)
    assert "de/home.json" in compiled_words(tmp_path / "whole")
    language(tmp_path, "en", "a = A")
    language(tmp_path, "de", "b = B")
    shutil.rmtree(tmp_path / "whole")
    with pytest.raises(BuildError, match=r"de: ui\.a is missing"):
        compiled_words(tmp_path)
