"""The HTML that stands in the page before Python does: the art, the menu and the help."""

from liarsdice.features.help.odds_chart import OddsChart
from liarsdice.features.help.screen import help_fields
from liarsdice.features.home.screen import first_page
from liarsdice.rules import Rules
from liarsdice.ui.frame import Heading
from liarsdice.ui.nodes import Node, html
from liarsdice.ui.templates import Read, Templates
from liarsdice.ui.words import Words, say

SPRITES = tuple(f"art/{name}.svg" for name in ("pieces", "cast", "figures", "animals", "icons"))


def first_screen(read: Read) -> str:
    """For the build to put in `index.html`."""
    templates = Templates(read, Words(read))
    menu = first_page(templates)._replace(attributes={"id": "root"})
    heading: Heading = {"title": say.ui.help_title(), "heading": None}
    rules = templates.render("help/help", {**heading, **help_fields(Rules(), False, OddsChart())})
    return "".join(map(read, SPRITES)) + html(menu) + html(Node("div", "", {"id": "help"}, rules))
