import doctest
import re
from pathlib import Path

import pytest

import liarsdice

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/rules.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_code_names_only_pages_that_exist():
    named = {
        name
        for folder in ("src", "tools")
        for source in (ROOT / folder).rglob("*.py")
        for name in re.findall(r"docs/\w+\.md", source.read_text("utf-8"))
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_public_names_are_the_documented_ones():
    names = (ROOT / "docs/library.md").read_text("utf-8").partition("## Names")[2]
    documented = re.findall(r"^\| `(\w+)", names.partition("## Positions")[0], re.MULTILINE)
    assert sorted(documented) == sorted(liarsdice.__all__)
