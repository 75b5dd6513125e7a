"""Only `liarsdice.rules` reads the options; everything else asks it."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import pytest

from liarsdice.rules import Rules

ROOT = Path(__file__).parents[2]
FIELDS = {field.name for field in fields(Rules)}


def trespasses(source):
    """The lines that name a field of `Rules`, other than as an attribute of their own `self`."""
    lines = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(value=ast.Name(id="self")):
                pass
            case ast.Attribute(attr=name) | ast.keyword(arg=name) | ast.Constant(value=name):
                lines += [node.lineno] * (name in FIELDS)
            case ast.Call(func=ast.Name(id="Rules"), args=[_, *_]):
                lines.append(node.lineno)
    return lines


@pytest.mark.parametrize(
    "source",
    ["view.rules._ones", "getattr(rules, '_exact')", "replace(rules, _dice=2)", "Rules(ones)"],
)
def test_the_search_finds_each_way_in(source):
    assert trespasses(source) == [1]


def test_no_source_outside_rules_touches_a_field():
    paths = [*(ROOT / "src").rglob("*.py"), *(ROOT / "tools").rglob("*.py")]
    outside = [path for path in paths if path.parent != ROOT / "src/liarsdice/rules"]
    assert outside
    found = {path: trespasses(path.read_text(encoding="utf-8")) for path in outside}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize("package", ["bots", "review"])
def test_no_player_builds_a_round_to_discover_an_option(package):
    sources = {p: p.read_text("utf-8") for p in (ROOT / "src/liarsdice" / package).rglob("*.py")}
    assert sources
    assert [path for path, source in sources.items() if re.search(r"\bRound\(", source)] == []
