import doctest
import re
from pathlib import Path

import pytest

import liarsdice

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/rules.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_public_names_are_the_documented_ones():
    names = (ROOT / "docs/library.md").read_text("utf-8").partition("## Names")[2]
    documented = re.findall(r"^\| `(\w+)", names.partition("## Positions")[0], re.MULTILINE)
    assert sorted(documented) == sorted(liarsdice.__all__)
