"""The sentences that the code and the templates name, against those in the language's files."""

import ast
import re
from itertools import product

import pytest

from liarsdice.features.noticed.public.remarks import MOST_TIMES, WORDINGS
from liarsdice.features.noticed.tally import Habit
from liarsdice.formats import Cause, Problem
from liarsdice.games import Fault
from liarsdice.play import Mark
from liarsdice.rules import MAX_DICE, MAX_SEATS, OPTIONS, PRESETS, Call, RulesFault
from liarsdice.store import Fate, Side
from liarsdice.ui.cast import CHARACTERS
from liarsdice.ui.table.chatter import OWN_LINES, SHARED_LINES
from tests.ui.driver import SITE

TOPICS = {path: path.read_text("utf-8") for path in SITE.glob("words/en/**/*.txt")}
LINES = re.findall(r"^([\w.-]+) = (.*)", "\n".join(TOPICS.values()), re.MULTILINE)
SENTENCES = dict(LINES)


ANY_WORD = r"[\w-]+"


class UnreadableKeyError(Exception):
    """A key must be text, a choice between texts, or an f-string."""


def patterns(key, tree):
    """What a key's expression can be, as regular expressions."""
    match key:
        case ast.Constant(str(text)):
            return [re.escape(text)]
        case ast.IfExp(_, one, other):
            return patterns(one, tree) + patterns(other, tree)
        case ast.JoinedStr(parts):
            return list(map("".join, product(*(patterns(part, tree) for part in parts))))
        case ast.FormattedValue(value):
            try:
                return patterns(value, tree)
            except UnreadableKeyError:
                return [ANY_WORD]
        case ast.Name(name):
            assigned = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
            values = [node.value for node in assigned if ast.unparse(node.targets[0]) == name]
            if values:
                return [pattern for value in values for pattern in patterns(value, tree)]
    raise UnreadableKeyError(ast.unparse(key))


def uses_in(source):
    """Each key's pattern, with the names of the values given; None if they are spread."""
    for function in ast.walk(ast.parse(source)):
        if not isinstance(function, ast.FunctionDef | ast.Module):
            continue
        own = function.body if isinstance(function, ast.FunctionDef) else _top_level(function)
        for call in (n for part in own for n in ast.walk(part) if isinstance(n, ast.Call)):
            called = ast.unparse(call.func)
            if called == "Say" or called.endswith(".say"):
                given = {word.arg for word in call.keywords}
                given |= {"name", "you"} if called != "Say" else set()
                # These two pass on a key that is checked where it is given.
                if getattr(function, "name", "") not in ("say", "_split"):
                    for pattern in patterns(call.args[0], function):
                        yield pattern, None if None in given else given


def _top_level(module):
    return [node for node in module.body if isinstance(node, ast.Assign | ast.AnnAssign)]


def faults(uses):
    for pattern, given in uses:
        keys = [key for key in SENTENCES if re.fullmatch(pattern + r"(\.you)?", key)]
        if not keys:
            yield f"no sentence is {pattern}"
        for key in keys if given is not None else ():
            if "you" in given and not key.endswith(".you") and f"{key}.you" not in keys:
                yield f"{key} has no form for the player"
            wanted = {name.lower() for name in re.findall(r"\{(\w+)\}", SENTENCES[key])}
            for name in (wanted | ({"n"} if " | " in SENTENCES[key] else set())) - given:
                yield f"{key} is not given {name}"


USES = [
    *(
        use
        for path in (SITE.parent / "src/liarsdice").rglob("*.py")
        for use in uses_in(path.read_text("utf-8"))
    ),
    *(
        (re.escape(key), set())
        for path in SITE.glob("screens/**/*.html")
        for key in re.findall(r"\{@([\w.-]+)\}", path.read_text("utf-8"))
    ),
]


def test_every_sentence_that_is_named_exists_and_is_given_its_values():
    assert list(faults(USES)) == []


def test_the_contents_name_every_file_of_sentences():
    for folder in {path.parent for path in TOPICS}:
        topics = {path.stem for path in folder.glob("*.txt")} - {"contents"}
        assert TOPICS[folder / "contents.txt"].split() == sorted(topics)


def test_every_sentence_is_written_once_and_used():
    assert len(LINES) == len(SENTENCES)
    used = re.compile(f"({'|'.join(pattern for pattern, _ in USES)})(\\.you)?")
    assert [key for key in SENTENCES if not used.fullmatch(key)] == []


@pytest.mark.parametrize(
    "line",
    [
        'Say("menu.titel")',
        'Say(f"plcae.{n}")',
        'Say("log.round", nubmer=1)',
        'cast.say("cast.friend", 0)',
        'how = "won" if x else "lsot"; Say(f"mark.{how}")',
    ],
)
def test_a_mistyped_key_or_value_is_found(line):
    assert len(list(faults(uses_in(f"def draw():\n    {line}")))) == 1


def test_each_family_of_sentences_is_whole():
    def values(kind):
        return [member.value for member in kind]

    def lines(sizes):
        return [f"{who}.{k}.{n}" for who in CHARACTERS for k in sizes for n in range(sizes[k])]

    families = {
        "backup.refused": values(Cause),
        "link.refused": [cause.value for cause in Cause if cause is not Cause.NO_ROOM],
        "backup.clash": [f"{fate}.{side}" for fate in values(Fate) for side in values(Side)],
        "refused.rules": values(RulesFault),
        "notice": values(Problem),
        "habit.fault": values(Fault),
        "mark": values(Mark),
        "month": range(1, 13),
        "month.short": range(1, 13),
        "weekday": range(7),
        "number": range(MAX_DICE * MAX_SEATS + 1),
        "place": range(1, MAX_SEATS + 1),
        "share.mark": values(Mark),
        "call": values(Call),
        "rules": PRESETS,
        "blurb": PRESETS,
        "option": OPTIONS,
        "about": [f"{o}.{value}" for o in OPTIONS for value in OPTIONS[o] if o != "dice"],
        "line": lines(SHARED_LINES),
        "own-line": lines(OWN_LINES),
        "regular": [f"{character}.style" for character in CHARACTERS],
        "noted": [f"{t}.{n}" for t in (*values(Habit), "favourite") for n in range(WORDINGS)],
        "ordinal": range(2, MOST_TIMES + 1),
    }
    wanted = {f"{family}.{member}" for family, members in families.items() for member in members}
    assert wanted - SENTENCES.keys() == set()
