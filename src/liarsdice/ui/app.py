"""The whole interface as plain Python: messages in, a page and effects out."""

from __future__ import annotations

from liarsdice.play import Lobby
from liarsdice.saves import Storage, Store
from liarsdice.ui import messages
from liarsdice.ui.context import Context, Device
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Command, Effect, Focus, Message, Rename
from liarsdice.ui.nodes import Node, html
from liarsdice.ui.routes import open_address
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.help import help_fields
from liarsdice.ui.screens.menu import first_menu_fields
from liarsdice.ui.screens.notice import Fetching
from liarsdice.ui.templates import Read, Templates
from liarsdice.ui.words import Say, Words

LANGUAGE = "words/en.txt"
SPRITES = ("art/pieces.svg", "art/cast.svg", "art/icons.svg")


def first_screen(read: Read) -> str:
    """The HTML that stands in the page before Python does: the art, the menu and the help."""
    templates = Templates(read, Words(read(LANGUAGE)))
    page = _first_page(templates)
    page.attributes["id"] = "root"
    early_help = templates.render("help", {**help_fields(), "heading": None})
    early_help.attributes["id"] = "help"
    return "".join(map(read, SPRITES)) + html(page) + html(early_help)


def _first_page(templates: Templates) -> Node:
    shell = {"screen": "menu", "notices": [], "announcements": []}
    return templates.render("app", {**first_menu_fields(), **shell})


class App:
    """Holds the current screen, and what lies outside any one of them."""

    def __init__(self, read: Read, device: Device, storage: Storage) -> None:
        words = Words(read(LANGUAGE))
        self.context = Context(Lobby(Store(storage), device.token), words, device)
        self._templates = Templates(read, words)
        self.screen = Screen(self.context)
        self._address: str | None = None
        self._inner = False
        self._notices: list[str] = []
        self._was_saving = True
        self._page = _first_page(self._templates)
        # The first screen has been in view all along.
        self.context.guard.watch(self._page, 0, Care.PAGE, unasked=False)

    def page(self) -> Node:
        """What is on the screen now. Until the first message, that is what `first_screen` drew."""
        return self._page

    def _render(self) -> Node:
        shell = {
            "screen": self.screen.template,
            "title": self.screen.title(),
            "heading": "heading",
            "notices": [{"name": name, "text": Say(f"notice.{name}")} for name in self._notices],
            "announcements": [{"serial": n, "text": t} for n, t in self.context.announcements],
        }
        return self._templates.render("app", {**shell, **self.screen.fields()})

    def title(self) -> str:
        """The name for the browser's tab."""
        name = Say("menu.title") if self.screen.template == "menu" else None
        return self.context.words(name or Say("tab", screen=self.screen.title()))

    def handle(self, message: Message) -> list[Effect]:
        """Take one message, and return what the browser should do after drawing `page`."""
        context, screen = self.context, self.screen
        if isinstance(message, messages.Press) and not context.guard.allows(message):
            if message.name:
                context.do(Command.CONSUME)
            message = messages.Press("", gesture=message.gesture)
        match message:
            case messages.Navigate(address, inner):
                self._inner = inner
                self._open(address)
            case messages.Press("back"):
                self._back()
            case messages.Press("dismiss-notice", name):
                self._notices = [notice for notice in self._notices if notice != name]
            case messages.Press():
                screen.press(message)
            case messages.Key():
                self._key(message)
            case messages.Wake():
                screen.wake(message)
            case messages.Refresh():
                screen.refresh()
            case messages.Outcome(name, ok):
                if name == "late":
                    context.late = "ready" if ok else "failed"
                screen.outcome(message)
            case messages.Upload(data):
                screen.upload(data)
        if isinstance(self.screen, Fetching) and context.late == "ready":
            self._open(self._address or "")
        while self.screen.successor:
            self._show(self.screen.successor)
        self._check_storage()
        self._page = self._render()
        unasked = isinstance(message, messages.Wake | messages.Refresh | messages.Outcome)
        context.guard.watch(self._page, context.device.clock.ticks(), self.screen.care(), unasked)
        effects, context.effects = context.effects, []
        for effect in effects:
            if isinstance(effect, Rename):
                self._address = effect.address
        return effects

    def _open(self, address: str) -> None:
        self.context.do(Command.HUSH)
        self.context.announcements = []
        first, self._address = self._address is None, address
        screen = open_address(self.context, address)
        if first:
            # Whoever is reading the first screen keeps their place in it.
            self.screen = screen
        else:
            self._show(screen)

    def _show(self, screen: Screen) -> None:
        self.screen = screen
        # First in line, so that a screen's own choice of focus wins.
        self.context.effects[:0] = [Command.TO_TOP, Focus("heading")]

    def _back(self) -> None:
        if self._inner:
            self.context.do(Command.BACK)
        else:
            self.context.do(Rename(""))
            self._open("")

    def _key(self, key: messages.Key) -> None:
        if self.screen.key(key):
            self.context.do(Command.CONSUME)
        elif key.key == "Escape" and not key.held and self._address:
            self._back()

    def _check_storage(self) -> None:
        store = self.context.store
        new = [problem.value for problem in store.take_problems()]
        if store.saving:
            self._notices = [notice for notice in self._notices if notice != "not-saving"]
        elif self._was_saving:
            new.append("not-saving")
        self._was_saving = store.saving
        self._notices = list(dict.fromkeys(self._notices + new))
