"""Tours the game in a language with no ASCII letter in it, so any that shows is not in the files.

It is English in full-width letters. The driver is shown it as English, and so can play.
"""

import json
import re
import string
from functools import cache

import pytest

from liarsdice.rules import OPTIONS, PRESETS
from liarsdice.ui.messages import Copy, Download, Paint, Share
from liarsdice.ui.nodes import Node
from tests.browser.scenes import tour
from tests.browser.scenes.live import live_pages
from tests.browser.scenes.scene import LONG_NAMES
from tests.ui import driver
from tests.ui.driver import SITE, Tab

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
PLAIN = {wide: plain for plain, wide in WIDE.items()}
READ_ALOUD = {"alt", "aria-label", "aria-valuetext", "aria-description", "label", "placeholder"}
READ_ALOUD |= {"aria-roledescription", "title"}
NAMES = {*LONG_NAMES, "Ann", "Benjamin", "Bia", "Bo", "Gabriela", "Gone", "Jonathan", "Margaret"}
NAMES |= {"Marta", "Mohammed"}
"""Those that the scenes' players type."""
NOT_LANGUAGE = re.compile(
    "|".join(
        [
            r"\S*(?:\.example|#\w+/)\S*",
            r"(?s:liarsdice-backup/.*)",
            r"liars-dice-\S+",
            rf"(?:{'|'.join(PRESETS)})(?:\+(?:{'|'.join(OPTIONS)})=[\w-]+)+",
        ]
    )
)
"""Addresses, backups, the names of files, and the spelling of house rules."""


def widened(expression):
    match expression:
        case str():
            return expression.translate(WIDE)
        case ["+", parts]:
            return ["+", list(map(widened, parts))]
        case ["?", selector, variants, default]:
            return ["?", selector, {key: widened(it) for key, it in variants.items()}, default]
        case ["$", _] | int():
            return expression
    return [expression[0], widened(expression[1]), expression[2]]


@cache
def pseudo(path, read=driver.read):
    if not path.startswith("words/"):
        return read(path)
    file = json.loads(read(path))
    if locale := file.get("ui"):
        locale["list"] = {kind: join.translate(WIDE) for kind, join in locale["list"].items()}
        locale["languages"] = {tag: it.translate(WIDE) for tag, it in locale["languages"].items()}
    return json.dumps({key: widened(it) if key.count(".") == 1 else it for key, it in file.items()})


class Reader:
    """Gathers the words in ASCII that a player sees, hears or sends."""

    def __init__(self):
        self.strays, self.kinds, self._seen = {}, set(), {}

    def text(self, text):
        for word in re.findall("[A-Za-z]{2,}", NOT_LANGUAGE.sub("", text)):
            if word not in NAMES:
                self.strays.setdefault(word, text)
        return text.translate(PLAIN)

    def page(self, node):
        """The same in English. A `code` element holds what is not language."""
        if isinstance(node, str):
            return self.text(node)
        if id(node) not in self._seen:
            attributes = {
                name: self.text(value) if name in READ_ALOUD else value
                for name, value in node.attributes.items()
            }
            children = node.children if node.tag == "code" else list(map(self.page, node.children))
            self._seen[id(node)] = node, Node(node.tag, node.key, attributes, children)
        return self._seen[id(node)][1]

    def effect(self, effect):
        self.kinds.add(type(effect))
        if isinstance(effect, Copy | Share):
            self.text(effect.text)
        elif isinstance(effect, Paint):
            for shape in effect.shapes:
                self.text(getattr(shape, "text", ""))
        elif isinstance(effect, Download):
            for said in re.findall(
                "^(?:SUMMARY|DESCRIPTION):(.*)", effect.text.replace("\r\n ", ""), re.M
            ):
                self.text(said)


@pytest.fixture
def reader(monkeypatch):
    reader, handle = Reader(), Tab._handle

    def handled(tab, message):
        effects = handle(tab, message)
        reader.page(tab._app.page)
        reader.text(tab.title)
        for effect in effects:
            reader.effect(effect)
        return effects

    monkeypatch.setattr(driver, "read", pseudo)
    monkeypatch.setattr(Tab, "page", property(lambda tab: reader.page(tab._app.page)))
    monkeypatch.setattr(Tab, "_handle", handled)
    return reader


def test_no_scene_has_text_that_is_not_in_the_files(reader):
    storage, scenes = tour.__wrapped__()
    tab = Tab(storage=storage)
    for scene in scenes:
        tab.go("settings")
        tab.go(scene.address)
        for name in scene.presses:
            tab.click(name)
    assert reader.strays == {}


def test_nor_has_a_live_table(reader):
    assert len(list(live_pages())) > 10
    assert reader.strays == {}


def test_nor_has_the_message_the_picture_or_the_reminder(reader):
    tab = Tab("daily", install="ios").call_everything()
    tab.click("Keep", "Ann")
    for form in ("link", "plain", "words"):
        tab.choose(form, "What to send")
        tab.click("Copy")
    tab.choose("picture", "What to send")
    tab.go("settings")
    tab.click("Add to calendar")
    assert {Copy, Paint, Download} <= reader.kinds
    assert reader.strays == {}


def test_text_that_is_written_in_a_template_is_found(reader, monkeypatch):
    def with_english(path):
        return pseudo(path).replace("<h1", '<b title="Hello">there</b><h1')

    monkeypatch.setattr(driver, "read", with_english)
    Tab()
    assert reader.strays.keys() == {"Hello", "there"}


def test_the_page_around_the_game_has_no_text_of_its_own():
    page = re.sub("<script.*?</script>", "", (SITE / "index.html").read_text("utf-8"), flags=re.S)
    texts = re.findall(">([^<]+)<", page)
    texts += re.findall(r'(?:name|title|description)" content="([^"]+)"', page)
    manifest = (SITE / "manifest.webmanifest").read_text("utf-8")
    texts += re.findall(r'(?:name|description)": "([^"]+)"', manifest)
    assert len(texts) > 30
    assert [text for text in texts if re.sub(r"\{@[\w.-]+\}|\$\w+", "", text).strip()] == []
