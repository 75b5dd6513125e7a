"""The sentences that the code and the templates name, against those in the language's files."""

import json
import re
from itertools import chain, product

import pytest

from liarsdice.bots import REGULARS
from liarsdice.features.noticed.public.remarks import MOST_TIMES
from liarsdice.features.noticed.tally import Habit
from liarsdice.formats import Cause, Problem
from liarsdice.games import ANIMALS
from liarsdice.rules import MAX_DICE, MAX_SEATS, OPTIONS
from liarsdice.ui.cast import FIGURES
from liarsdice.ui.named_rules import HOUSE, NAMED
from liarsdice.ui.table.chatter import LEVEL_LINES, OWN_LINES
from liarsdice.ui.words import Say, Words, say
from tests.ui.driver import SITE, WORDS, Tab, plan, read
from tools.build.bundles import FIRST
from tools.build.words import compiled_words

ROOT = SITE.parent
FILES = {path.stem: path.read_text("utf-8") for path in SITE.glob("words/en/*.ftl")}
KEYS = {key for name in FILES for key in json.loads(read(f"words/en/{name}.json"))}
MESSAGES = {key for key in KEYS if key.count(".") == 1}
CODE = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in (*ROOT.glob("src/liarsdice/**/*.py"), *ROOT.glob("tools/build/*.py"))
}
IN_CODE = {
    (path, f"{file}.{name.replace('_', '-')}")
    for path, source in CODE.items()
    for file, name in re.findall(r"(?<![`\w])say\.(\w+)\.(\w+)", source)
}
IN_MARKUP = {
    (path.relative_to(ROOT).as_posix(), key)
    for path in (*SITE.glob("**/*.html"), SITE / "manifest.webmanifest")
    for key in re.findall(r"\{@([\w.-]+)\}", path.read_text("utf-8"))
}


def test_every_sentence_is_used_and_every_one_that_is_named_exists():
    used = {key for _, key in IN_CODE | IN_MARKUP}
    within = {
        f"{home}.{name}"
        for file, text in FILES.items()
        for name in re.findall(r"\{ ([a-z][\w-]*) \}", text)
        for home in (file, "ui")
    }
    assert used - MESSAGES == set()
    assert MESSAGES - used - within == set()


def test_a_template_names_only_sentences_that_need_no_values():
    for _, key in IN_MARKUP:
        assert WORDS(Say(key))


def test_code_names_a_sentence_only_where_mypy_can_see_it():
    by_key = {path for path, source in CODE.items() if re.search(r"\bSay\(|getattr\(say", source)}
    assert by_key == {
        "src/liarsdice/ui/templates.py",
        "src/liarsdice/ui/words.py",
        "tools/build/packs.py",
        "tools/build/page.py",
    }


@pytest.mark.parametrize(
    "method",
    [
        "def back(self) -> Say",
        "def felt_dice(self, *, n: int) -> Say",
        "def refused_future(self, *, day: Date) -> Say",
        "def controls_bid(self, *, bid: Bid) -> Say",
        "def mark(self, *, mark: Literal['won', 'lost', 'watched']) -> Say",
        "def rules(self, *, preset: str) -> Say",
    ],
)
def test_mypy_is_given_each_sentence_with_its_values(method):
    assert method in compiled_words()["_sentences.pyi"].decode()


def test_a_sentence_has_arrived_by_the_time_that_whatever_names_it_has():
    early = set()
    for path, key in IN_CODE | IN_MARKUP:
        if path.startswith(("src/", "site/screens/")):
            sent = path.removeprefix("src/") if path.endswith(".py") else f"liarsdice/{path}"
            file = key.partition(".")[0]
            here = {FIRST, *plan().needs.get(plan().archive_of(sent), ())}
            if file == "page" or plan().archive_of(f"liarsdice/site/words/en/{file}") not in here:
                early.add((path, key))
    assert early == set()


def test_the_menu_reads_only_its_own_sentences(monkeypatch):
    paths = []
    monkeypatch.setattr(Tab, "_read", lambda _, path: (paths.append(path), read(path))[1])
    Tab()
    files = [re.split("[/.]", path)[2] for path in paths if path.startswith("words/")]
    assert sorted(files) == ["home", "ui"]


def test_a_choice_that_has_no_variant_is_an_error_and_not_the_wrong_sentence():
    with pytest.raises(KeyError, match="cacho"):
        Words(read)(say.ui.rules(preset="cacho"))


def test_each_choice_that_mypy_cannot_check_has_all_its_variants():
    def lines(deck, voices, sizes):
        return [
            deck(character=who, occasion=occasion, number=number)
            for who, occasion in product(voices, sizes)
            for number in range(sizes[occasion])
        ]

    settings = [(option, value) for option in OPTIONS for value in OPTIONS[option]]
    sentences = [
        *(say.ui.link_refused(cause=it.value) for it in Cause if it is not Cause.NO_ROOM),
        *(say.ui.notice(notice=problem.value) for problem in Problem),
        *(say.ui.spelt(n=n) for n in range(MAX_DICE * MAX_SEATS + 1)),
        *(it(preset=p) for it in (say.ui.rules, say.chooser.blurb) for p in (*NAMED, HOUSE)),
        *(say.chooser.known_as(preset=name) for name in NAMED),
        *(say.ui.option(option=option) for option in OPTIONS),
        *(say.ui.value(value=value) for _, value in settings if not value.isdigit()),
        *(say.chooser.about_option(option=o, value=value) for o, value in settings if o != "dice"),
        *(say.ui.character(character=it) for it in chain(REGULARS, *FIGURES.values())),
        *(say.ui.regular_style(regular=character) for character in REGULARS),
        *(say.ui.portrait_name(portrait=animal) for animal in ANIMALS),
        *lines(say.talk.line, FIGURES, LEVEL_LINES),
        *lines(say.regulars.line, REGULARS, OWN_LINES),
        *(
            say.noticed.noted_habit(habit=habit.value, times=times)
            for habit, times in product(Habit, range(2, MOST_TIMES + 1))
        ),
    ]
    assert not any(WORDS(sentence).isdigit() for sentence in sentences)
