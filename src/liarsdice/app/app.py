"""The whole interface as plain Python: messages in, a page and effects out."""

from __future__ import annotations

from liarsdice.app.features import FEATURES, ROUTES, collections
from liarsdice.app.routes import open_address
from liarsdice.features.home.screen import MenuScreen, first_page
from liarsdice.play import Lobby
from liarsdice.relay.wire import WireMessage
from liarsdice.store import Storage, Store
from liarsdice.ui import messages
from liarsdice.ui.background import Backgrounds
from liarsdice.ui.context import Context
from liarsdice.ui.device import Device
from liarsdice.ui.frame import FrameFields, framed
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import FIELD, LINK, Command, Effect, Focus, Message, Press, Rename
from liarsdice.ui.nodes import has_tag
from liarsdice.ui.notice import Fetching
from liarsdice.ui.screen import Elsewhere, Handlers, Phase, Screen
from liarsdice.ui.templates import Read, Templates
from liarsdice.ui.words import Words, say


class App:
    """Holds the current screen, and what lies outside any one of them."""

    def __init__(self, read: Read, device: Device, storage: Storage) -> None:
        words = Words(read, device.language)
        lobby = Lobby(
            Store(storage, device.clock.now, collections), device.token, device.clock.today
        )
        self._context = Context(lobby, words, device, ROUTES)
        self._templates = Templates(read, words)
        self._screen = Screen(self._context)
        self._backgrounds = Backgrounds(self._context, FEATURES)
        self._address: str | None = None
        self._inner = False
        self._notices: list[str] = []
        self._was_saving, self._was_called = True, False
        self.page = first_page(self._templates)
        """What is on the screen. Until the first message, that is the menu of the first screen."""
        self._context.guard.watch(self.page, 0, Care.PAGE, unasked=False)

    @property
    def context(self) -> Context:
        return self._context

    @property
    def screen(self) -> Screen:
        return self._screen

    @property
    def address(self) -> str:
        return self._address or ""

    @property
    def fetching(self) -> str | None:
        """The bundle that the address's screen is waiting for, if any."""
        return self._screen.bundle if isinstance(self._screen, Fetching) else None

    @property
    def phase(self) -> Phase:
        """The value of `<body data-phase>`."""
        return self._screen.phase

    @property
    def stays_awake(self) -> bool:
        """Whether the device's screen should be kept on."""
        visit = self._context.visit
        return visit.stays_awake if visit else self._screen.stays_awake

    @property
    def title(self) -> str:
        """The name for the browser's tab."""
        visit = self._context.visit
        name = say.ui.live_your_turn() if visit and visit.my_turn else self._screen.title()
        at_home = isinstance(self._screen, MenuScreen)
        return self._context.words(name if at_home else say.ui.tab(screen=name))

    def handlers(self) -> Handlers:
        """What the controls do that any screen may have."""
        return {
            "back": lambda _: self._back(),
            "dismiss-notice": self._dismiss,
            "no-tips": lambda _: self._context.settings.flip("tips"),
            "understood": lambda _: self._screen.understood(),
        }

    def handle(self, message: Message) -> list[Effect]:
        """Take one message, and return what the browser should do after drawing `page`."""
        context = self._context
        context.settings.reload()
        self._dispatch(message)
        self._settle()
        self._check_storage()
        self._call_back()
        self._draw(unasked=not isinstance(message, Press | messages.Key | messages.Navigate))
        for effect in context.effects:
            if isinstance(effect, Rename):
                self._address = effect.address
        self._backgrounds.after(message, self.address, self.phase)
        effects, context.effects = context.effects, []
        return effects

    def _dispatch(self, message: Message) -> None:
        context, screen = self._context, self._screen
        match message:
            case messages.Navigate(address, inner):
                self._inner = inner
                self._open(address)
            case Press():
                self._press(message)
            case messages.Key():
                self._key(message)
            case messages.Wake():
                if context.later.wake(message):
                    screen.refresh()
                else:
                    screen.wake(message)
            case WireMessage() if context.client:
                context.client.handle(message)
                screen.refresh()
            case messages.Refresh(returned):
                context.store.catch_up()
                if context.client and returned:
                    context.client.wake()
                if context.visit:
                    context.visit.wake()
                screen.refresh()
            case messages.Reply():
                screen.reply(message)
            case messages.Fetched():
                context.bundles.fetched(message)
                screen.fetched(message)
            case messages.Upload(files):
                screen.upload(files)
            case messages.Hold() | messages.Shake():
                screen.sensed(message)

    def _settle(self) -> None:
        """Go on to the screen that is to be drawn."""
        while True:
            if self._screen.successor:
                self._show(self._screen.successor)
            elif self.fetching and self._context.bundles.has(self.fetching):
                self._open(self.address)
            else:
                return

    def _draw(self, unasked: bool) -> None:
        context, screen = self._context, self._screen
        self._follow_rules()
        frame: FrameFields = {
            "notices": [
                {"name": name, "text": say.ui.notice(notice=name)} for name in self._notices
            ],
            "announcements": list(context.announcements),
        }
        self.page = framed(self._templates, screen.template, screen.title(), screen.fields(), frame)
        context.guard.watch(self.page, context.device.clock.ticks(), screen.care, unasked)

    def _open(self, address: str) -> None:
        self._context.do(Command.HUSH)
        self._context.announcements.clear()
        first, self._address = self._address is None, address
        # Whoever is reading the first screen keeps their place in it.
        self._show(open_address(self._context, address), from_the_top=not first)

    def _show(self, screen: Screen, from_the_top: bool = True) -> None:
        while isinstance(screen, Elsewhere):
            screen = open_address(self._context, screen.address)
        if from_the_top:
            self._context.do(Command.TO_TOP, Focus("heading"))
        if not screen.stays_at_table:
            self._context.stay(None)
        self._screen = screen
        self._follow_rules()
        screen.enter()

    def _follow_rules(self) -> None:
        rules = self._screen.shown_rules()
        self._context.words.stars = bool(rules and rules.ones.are_stars)

    def _back(self) -> None:
        if self._inner:
            self._context.do(Command.BACK)
        else:
            self._context.do(Rename(""))
            self._open("")

    def _press(self, press: Press) -> None:
        allowed = self._context.guard.allows(press)
        if press.name and not allowed:
            self._context.do(Command.CONSUME)
        if not allowed or press.name in (LINK, FIELD):
            self._screen.press(Press("", gesture=press.gesture))
        elif handler := self.handlers().get(press.name):
            handler(press.value)
        else:
            self._screen.press(press)

    def _key(self, key: messages.Key) -> None:
        if has_tag(self.page, "dialog"):
            # No key reaches what a dialog covers, and Escape is its Close.
            if key.key == "Escape":
                self._press(Press("close"))
                self._context.do(Command.CONSUME)
        elif self._screen.key(key):
            self._context.do(Command.CONSUME)
        elif key.key == "Escape" and not key.held and self._address:
            self._back()

    def _dismiss(self, name: str) -> None:
        self._notices = [notice for notice in self._notices if notice != name]

    def _call_back(self) -> None:
        """Whoever reads the help at a live table can be voted out, and a phone shows no tab."""
        visit = self._context.visit
        called = bool(visit and visit.my_turn and self.phase == "page" and not self.fetching)
        if not called:
            self._dismiss("your-turn")
        elif not self._was_called:
            self._notices.append("your-turn")
        self._was_called = called

    def _check_storage(self) -> None:
        store = self._context.store
        new = [problem.value for problem in store.take_problems()] + self._context.notices
        self._context.notices = []
        if store.saving:
            self._dismiss("not-saving")
        elif self._was_saving:
            new.append("not-saving")
        self._was_saving = store.saving
        self._notices = list(dict.fromkeys(self._notices + new))
