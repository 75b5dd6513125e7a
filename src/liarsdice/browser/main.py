"""Starts the game in the page, and carries out what the UI asks for."""

from pyscript import document, window

from liarsdice.app import App
from liarsdice.app.routes import import_for
from liarsdice.browser import canvas, carrier, dom, handoff, loader
from liarsdice.browser.clock import LocalClock
from liarsdice.browser.events import Events, navigation
from liarsdice.browser.placeholders import PlaceholderKeeper
from liarsdice.browser.shakes import Shakes
from liarsdice.browser.sound import Speaker
from liarsdice.browser.storage import LocalStorage
from liarsdice.browser.timers import Timers
from liarsdice.browser.wake_lock import WakeLock
from liarsdice.relay.wire import WireEffect
from liarsdice.ui import messages
from liarsdice.ui.device import Device
from liarsdice.ui.messages import Effect, Errand, Message, Reply


class Shell:
    """Takes a message to the UI, draws the page that results, then performs its effects."""

    def __init__(self) -> None:
        location = window.location
        device = Device(
            LocalClock(),
            page=location.href.partition("#")[0].partition("?")[0].removesuffix("index.html"),
            can_share=handoff.can_share(),
            reduced_motion=window.matchMedia("(prefers-reduced-motion: reduce)").matches,
            pace=str(window.URLSearchParams.new(location.search).get("pace")).lower(),
            language=loader.language,
            relays=carrier.relays(),
            install=handoff.way_to_install(),
            has_bundle=loader.has,
        )
        self._app = App(loader.text, device, LocalStorage())
        self._page = dom.Page(self._app.page)
        self._placeholders = PlaceholderKeeper(self._app, device)
        self._timers, self.speaker = Timers(), Speaker()
        self._carrier = carrier.Carrier(self.send)
        self._shakes = Shakes(lambda: self.send(messages.Shake()))
        self._wake_lock = WakeLock()
        self._arriving: messages.Navigate | None = None

    def hear(self, message: Message) -> bool:
        """As `send`, but a screen's first import and its opening are two tasks, not a long one."""
        try:
            if isinstance(message, messages.Navigate) and import_for(
                self._app.context, message.address
            ):
                self._arriving = message
                self._timers.after(0, self._arrive, paint_first=False)
                return False
        except Exception as error:
            loader.fail(error)
        return self.send(message)

    def _arrive(self) -> None:
        if message := self._arriving:
            self._arriving = None
            self.send(message)

    def send(self, message: Message) -> bool:
        """Handle one message; returns whether the browser must leave its key or click alone."""
        self._arrive()  # The screen that has been left must hear no more.
        if document.body.dataset.phase == "failed":
            return False
        try:
            if isinstance(message, messages.Navigate):
                self._shakes.stop()
            had_focus = dom.has_focus()
            effects = self._app.handle(message)
            self._page.draw(self._app.page)
            self._placeholders.drawn()
            self._page.label(self._app.phase, self._app.title)
            # The player sees their own move before any work that follows from it.
            paint_first = isinstance(message, messages.Key | messages.Press)
            for effect in effects:
                self._perform(effect, paint_first)
            # Safari may grant the lock only at a press.
            retry = paint_first or isinstance(message, messages.Refresh)
            self._wake_lock.keep(self._app.stays_awake, retry=retry)
            # The focused control has left the page; focus must not fall back to the top.
            if had_focus and not dom.has_focus() and not dom.focus("primary"):
                dom.focus("heading")
        except Exception as error:
            loader.fail(error)
            return False
        return messages.Command.CONSUME in effects

    def _perform(self, effect: Effect, paint_first: bool) -> None:
        match effect:
            case messages.Wait(ms, wake):
                self._timers.after(ms, lambda: self.send(wake), paint_first=paint_first)
            case messages.Go(address) if address == navigation().address:
                self.send(navigation())
            case messages.Go(address):
                window.location.hash = address
            case messages.Rename(address) if address != navigation().address:
                window.history.replaceState(window.history.state, "", f"#{address}")
            case messages.Focus(element_id, select):
                dom.focus(element_id, select)
            case messages.Sound(name, after_ms):
                self.speaker.play(name, after_ms, paint_first=paint_first)
            case messages.Copy(text):
                handoff.copy(text, lambda ok: self.send(Reply(Errand.COPY, ok)))
            case messages.Share(text):
                handoff.share(text, lambda ok: self.send(Reply(Errand.SHARE, ok)))
            case messages.Download(filename, text, media_type):
                handoff.download(handoff.new_file(filename, text, media_type))
            case messages.Paint(canvas_id, shapes):
                canvas.paint(canvas_id, shapes)
            case messages.SharePicture(canvas_id, filename):
                file = handoff.new_file(filename, canvas.png(canvas_id), "image/png")
                handoff.share_file(file, lambda ok: self.send(Reply(Errand.SHARE_PICTURE, ok)))
            case messages.SavePicture(canvas_id, filename):
                handoff.download(handoff.new_file(filename, canvas.png(canvas_id), "image/png"))
            case WireEffect():
                self._carrier.perform(effect)
            case messages.Command.BACK:
                window.history.back()
            case messages.Command.HUSH:
                self.speaker.hush()
            case messages.Speak(language):
                loader.speak(language)
            case messages.Fetch(bundle):
                loader.load(bundle, lambda ok: self.send(messages.Fetched(bundle, ok)))
            case messages.Command.FEEL_SHAKES:
                self._shakes.listen()
            case messages.Command.ASK_FOR_SHAKES:
                self._shakes.ask_permission()
            case messages.Command.PERSIST:
                handoff.persist()
            case messages.Command.INSTALL:
                handoff.install(lambda ok: self.send(Reply(Errand.INSTALL, ok)))
            case messages.Command.TO_TOP:
                window.scrollTo(0, 0)


def start() -> None:
    """Take over from the first screen, at whatever address the player has chosen meanwhile."""
    shell = Shell()
    Events(shell.hear, shell.speaker.allow).listen()
    shell.send(navigation())
    document.getElementById("help").remove()
    if document.body.dataset.phase != "failed":
        loader.ready()
