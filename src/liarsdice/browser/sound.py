"""The table's sounds, synthesised with Web Audio."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from liarsdice.browser import JsObject
from liarsdice.browser.timers import Timers


class _Note(NamedTuple):
    """A struck tone that slides from `pitch` to `pitch * slide` as it dies away."""

    start: float
    pitch: float
    length: float
    loudness: float
    wave: str = "triangle"
    slide: float = 1.0


def _clack(start: float, pitch: float) -> _Note:
    return _Note(start, pitch, 0.028, 0.07, "square", 0.35)


def _tune(step: float, *pitches: float) -> tuple[_Note, ...]:
    return tuple(_Note(n * step, pitch, 0.42, 0.16) for n, pitch in enumerate(pitches))


_THUD = _Note(0, 150, 0.18, 0.55, "sine", 0.3)
_CALL = _THUD, _Note(0, 147, 0.4, 0.07, "sawtooth"), _Note(0, 208, 0.4, 0.06, "sawtooth")
_CLACKS = ((0, 19), (4, 26), (7, 15), (15, 23), (18, 17), (22, 29), (30, 20), (33, 25), (38, 16))
_SOUNDS = {
    "rattle": tuple(_clack(at / 100, pitch * 100) for at, pitch in _CLACKS),
    "thud": (_THUD, _clack(0.02, 900)),
    "bid": (_Note(0, 420, 0.07, 0.2, "sine", 0.6),),
    "call": _CALL,
    "double": (*_CALL, *(note._replace(start=0.16, pitch=note.pitch * 1.2) for note in _CALL)),
    "tick": (_Note(0, 1050, 0.05, 0.12, "sine", 0.8),),
    "won": _tune(0.09, 523, 784),
    "lost": (_THUD, *_tune(0.14, 233, 175)),
    "watched": (_THUD, *_tune(0, 330)),
    "fanfare": _tune(0.12, 392, 523, 659, 784, 659, 784, 1047),
}
_VIBRATIONS = {
    "call": [40],
    "double": [40, 120, 40],
    "lost": [70],
    "won": [15, 50, 15],
    "fanfare": [20, 60, 20, 60, 60],
}
_SILENCE = 0.001
# Audio takes a moment to start or resume, and the sound of the tap that woke it should be heard.
_PATIENCE_MS, _RETRY_MS = 200, 10


class Speaker:
    """Silent until `allow` is called from a gesture, and wherever there is no Web Audio."""

    def __init__(self) -> None:
        self._allowed = False
        self._audio: JsObject = None
        self._timers = Timers()

    def allow(self) -> None:
        """The player has touched the page. Safari resumes audio only at such a moment."""
        self._allowed = True
        if self._audio is not None and self._audio.state != "running":
            self._audio.resume()

    def play(self, name: str, after_ms: int, *, paint_first: bool) -> None:
        """Play a sound, later rather than within the handling of a tap."""
        if self._allowed:
            self._timers.after(after_ms, lambda: self._play(name), paint_first=paint_first)

    def hush(self) -> None:
        """Drop the sounds that have not begun."""
        self._timers.cancel()

    def _play(self, name: str) -> None:
        with suppress(JsException, AttributeError):
            if name in _VIBRATIONS and window.navigator.userActivation.hasBeenActive:
                window.navigator.vibrate(to_js(_VIBRATIONS[name]))
        self._sound(name, _PATIENCE_MS)

    def _sound(self, name: str, patience_ms: int) -> None:
        """Sound `name` now, or not at all: suspended audio would save it up for the next tap."""
        with suppress(JsException, AttributeError):
            if self._audio is None:
                self._audio = window.AudioContext.new()
            if self._audio.state == "running":
                now = self._audio.currentTime
                for note in _SOUNDS[name]:
                    self._strike(note, now + note.start)
            elif patience_ms > 0:
                again = partial(self._sound, name, patience_ms - _RETRY_MS)
                self._timers.after(_RETRY_MS, again, paint_first=False)

    def _strike(self, note: _Note, start: float) -> None:
        tone, level, end = (
            self._audio.createOscillator(),
            self._audio.createGain(),
            start + note.length,
        )
        tone.type = note.wave
        tone.frequency.setValueAtTime(note.pitch, start)
        tone.frequency.exponentialRampToValueAtTime(note.pitch * note.slide, end)
        level.gain.setValueAtTime(note.loudness, start)
        level.gain.exponentialRampToValueAtTime(_SILENCE, end)
        tone.connect(level).connect(self._audio.destination)
        tone.start(start)
        tone.stop(end)
