"""Each template, against its screen's typed fields and its handlers."""

import importlib
import pkgutil
import re
from typing import get_args, get_origin, get_type_hints, is_typeddict

import pytest

import liarsdice.features
from liarsdice.app import App
from liarsdice.store import MemoryStorage
from liarsdice.ui.device import Device
from liarsdice.ui.frame import FrameFields, Heading
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.controls import LETTERS
from liarsdice.ui.templates import Element, Templates
from tests.browser.scenes import tour
from tests.browser.scenes.tips import welcome
from tests.ui.driver import SITE, WORDS, FakeClock, Tab, read
from tests.ui.party import Party

for module in pkgutil.walk_packages(liarsdice.features.__path__, "liarsdice.features."):
    importlib.import_module(module.name)

TEMPLATES = Templates(read, WORDS)


def descendants(kind):
    """Those that can be shown: a base that screens share has no template."""
    below = (found for child in kind.__subclasses__() for found in (child, *descendants(child)))
    return [found for found in below if hasattr(found, "template")]


def types_of(fields):
    """Each field's type. `Text` is defined in terms of itself, and holds no fields."""
    return get_type_hints(fields, localns={"Sequence": list, "Say": str, "Text": str})


def unknown_fields(parent, scope):
    """The names below `parent` that `scope` lacks, or that it cannot loop over."""
    for element in (child for child in parent.children if isinstance(child, Element)):
        inner = scope
        if name := element.condition.lstrip("!"):
            if name not in scope:
                yield name
                continue
            for option in filter(is_typeddict, (scope[name], *get_args(scope[name]))):
                inner = inner | ({} if element.condition[0] == "!" else types_of(option))
        if element.each:
            if get_origin(inner.get(element.each)) is not list:
                yield element.each
                continue
            (item,) = get_args(inner[element.each])
            inner = inner | (types_of(item) if is_typeddict(item) else {"item": item})
        yield from element.own_names() - inner.keys()
        yield from unknown_fields(element, inner)


def elements(parent):
    for child in parent.children:
        if isinstance(child, Element):
            yield child
            yield from elements(child)


def controls(template):
    found = list(elements(template))
    assert not [e.key for e in found if "data-do" in dict(e.filled)], "data-do must be literal"
    return {element.fixed["data-do"] for element in found if "data-do" in element.fixed}


@pytest.mark.parametrize("screen", descendants(Screen), ids=lambda screen: screen.__name__)
def test_a_template_names_only_its_screens_fields(screen):
    scope = types_of(Heading) | types_of(get_type_hints(screen.fields)["return"])
    assert not list(unknown_fields(TEMPLATES.template(screen.template), scope))


def test_the_frame_names_only_its_own_fields():
    assert not list(unknown_fields(TEMPLATES.template("ui/frame"), types_of(FrameFields)))


@pytest.mark.parametrize(
    "markup",
    [
        "<p>{txet}</p>",
        '<p title="{txet}"></p>',
        '<p data-if="txet"></p>',
        '<p data-each="notices">{txet}</p>',
        '<p data-each="txet"></p>',
    ],
)
def test_a_mistyped_field_is_found(markup):
    template = Templates(lambda _: markup, WORDS).template("any")
    assert list(unknown_fields(template, types_of(FrameFields))) == ["txet"]


def test_every_template_is_used():
    used = {"ui/frame", *(screen.template for screen in descendants(Screen))}
    for name in list(used):
        used |= {e.fixed["name"] for e in elements(TEMPLATES.template(name)) if e.tag == "slot"}
    files = (path.relative_to(SITE / "screens") for path in SITE.glob("screens/**/*.html"))
    assert used == {path.with_suffix("").as_posix() for path in files}


def test_every_key_presses_a_control_of_the_table():
    assert set(LETTERS.values()) <= controls(TEMPLATES.template("ui/table"))


def test_every_element_that_is_named_by_its_id_exists():
    markup = "".join(path.read_text("utf-8") for path in SITE.glob("screens/**/*.html"))
    code = "".join(path.read_text("utf-8") for path in SITE.parent.glob("src/**/*.py"))
    named = re.findall(r'[Ff]ocus\(f?"([\w-]+)', code) + re.findall(
        r'-(?:from|enter)="([\w-]+)', markup
    )
    assert len(named) > 10
    assert set(named) <= set(re.findall(r' id="([\w-]+)', markup))


def test_every_control_has_a_handler_and_every_handler_a_control(monkeypatch):
    made, begin = [], Screen.__init__
    monkeypatch.setattr(
        Screen, "__init__", lambda s, context: (begin(s, context), made.append(s))[0]
    )
    storage, scenes = tour.__wrapped__()
    tab = Tab(storage=storage)
    for scene in scenes:
        tab.go(scene.address)
    Tab("drills").go("table/finch")
    welcome()
    party = Party()
    party.started("Ann", "Ben", dice=1)
    party.play_out()

    screens = {type(screen): screen for screen in made if hasattr(screen, "template")}
    assert set(descendants(Screen)) <= {base for kind in screens for base in kind.__mro__}
    everywhere = App(read, Device(FakeClock(), ""), MemoryStorage()).handlers().keys()
    assert controls(TEMPLATES.template("ui/frame")) <= everywhere
    for screen in screens.values():
        assert controls(TEMPLATES.template(screen.template)) - everywhere == set(screen.handlers())
