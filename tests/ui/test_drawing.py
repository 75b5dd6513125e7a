import re
from copy import deepcopy
from fractions import Fraction
from html.parser import HTMLParser

import pytest

from liarsdice.rules import Bid
from liarsdice.ui.nodes import VOID_TAGS, Insert, Remove, SetAttribute, SetContent, changes, html
from liarsdice.ui.templates import Templates
from liarsdice.ui.words import say
from tests.ui.driver import SITE, WORDS, Tab, read
from tools.build.first_screen import first_screen


class Document(HTMLParser):
    """A model of the DOM: each element is [tag, attributes, children]."""

    def __init__(self, markup):
        super().__init__()
        self.stack = [["", {}, []]]
        self.feed(markup)
        self.close()
        self.nodes = self.stack[0][2]

    def handle_starttag(self, tag, attrs):
        element = [tag, dict(attrs), []]
        self.stack[-1][2].append(element)
        if tag not in VOID_TAGS:
            self.stack.append(element)

    def handle_endtag(self, tag):
        self.stack.pop()

    def handle_data(self, data):
        self.stack[-1][2].append(data)


def apply(root, change):
    parent, element = None, root
    for position in change.path:
        parent, element = element, element[2][position]
    match change:
        case SetAttribute(_, name, None):
            del element[1][name]
        case SetAttribute(_, name, value):
            element[1][name] = value
        case SetContent(_, children):
            element[2] = Document("".join(map(html, children))).nodes
        case Insert(_, position, node):
            element[2][position:position] = Document(html(node)).nodes
        case Remove(path):
            del parent[2][path[-1]]


def test_the_changes_turn_each_page_into_the_next():
    tab = Tab("play/dudo/easy", lacks="players")
    drawn = tab.first_page
    (root,) = Document(html(drawn)).nodes
    steps = [tab.step] * 12 + [lambda a=a: tab.go(a) for a in ("help", "", "table", "stats")]
    for step in steps:
        step()
        page, before = tab.page, deepcopy(root)
        for change in changes(drawn, page):
            apply(root, change)
        assert [root] == Document(html(page)).nodes != [before]
        drawn = page


def test_a_small_step_changes_only_a_few_elements():
    tab = Tab("daily", lacks="players")
    before = tab.page
    tab.click("One more")
    assert len(list(changes(before, tab.page))) <= 4


def test_text_stays_text():
    templates = Templates(lambda _: '<p title="{name}">{name}</p>', WORDS)
    name = '"><script>&amp;{@back}'
    (paragraph,) = Document(html(*templates.render("any", {"name": name}))).nodes
    assert paragraph == ["p", {"title": name}, [name]]


def test_the_first_screen_has_the_menu_and_the_help_and_needs_no_style_attribute():
    markup = first_screen(read)
    assert 'href="#daily"' in markup and 'href="#ladder"' in markup
    assert "Liar! lifts every cup" in markup
    assert "style=" not in markup
    ids = re.findall(r' id="([^"]+)"', markup)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (Bid(4, 5), "four 5s"),
        (Bid(1, 6), "one 6"),
        ((1, 2, 3), "1, 2 and 3"),
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (Fraction(1, 6**9), "under 1%"),
        (1 - Fraction(1, 6**9), "over 99%"),
        (say.table.move_bid(name="{action}", action=Bid(2, 1)), "{action} bids two 1s."),
        (say.table.move_bid(name=say.ui.you(), action=Bid(2, 1)), "You bid two 1s."),
    ],
)
def test_words(value, words):
    assert WORDS(value) == words


def test_templates_hold_no_words_of_their_own():
    for path in SITE.glob("screens/**/*.html"):
        assert not re.search(r"[A-Za-z]", re.sub(r"<[^>]*>|\{[^}]*\}", "", path.read_text())), path


def test_a_page_made_from_reused_elements_is_the_page_made_afresh():
    tab = Tab("play/dudo/easy", lacks="players")
    while tab.phase != "over":
        assert html(tab.page.children[0]) == html(tab.reload().page.children[0])
        tab.step()
