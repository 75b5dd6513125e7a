"""The HTML that stands in the page before Python does: the art, the menu and the help."""

from liarsdice.features.help.odds_chart import OddsChart
from liarsdice.features.help.screen import help_fields
from liarsdice.features.home.screen import first_page
from liarsdice.ui.frame import Heading
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.nodes import html
from liarsdice.ui.templates import Read, Templates
from liarsdice.ui.words import ENGLISH, Words, say

SPRITES = tuple(f"art/{name}.svg" for name in ("pieces", "cast", "figures", "animals", "icons"))


def first_screen(read: Read) -> str:
    """For the build to put in `index.html`."""
    parts = first_parts(read, ENGLISH).items()
    return "".join([*map(read, SPRITES), *(f'<div id="{name}">{it}</div>' for name, it in parts)])


def first_parts(read: Read, language: str) -> dict[str, str]:
    """What is inside each of the two elements that have words, by its id."""
    words = Words(read, language)
    templates, rules = Templates(read, words), NAMED[words.first_rules]
    menu = first_page(templates).children
    words.stars = rules.ones.are_stars
    heading: Heading = {"title": say.ui.help_title(), "heading": None}
    fields = {**heading, **help_fields(rules, False, OddsChart())}
    parts = {"root": menu, "help": templates.render("help/help", fields)}
    return {name: "".join(map(html, nodes)) for name, nodes in parts.items()}
