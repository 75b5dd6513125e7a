"""A daily's result as a square picture."""

from __future__ import annotations

import re
from collections.abc import Iterator

from liarsdice.features.game.result.message import Scorecard, in_line
from liarsdice.play import Mark
from liarsdice.ui.messages import Box, Label, Shape
from liarsdice.ui.words import Text, Words, say

SIDE = 1080
_MIDDLE, _LINE = SIDE // 2, 900
_WOOD, _BRASS, _FELT, _DEEP = "#4a2c16", "#f3d288", "#14503a", "#0a2f22"
_IVORY, _MUTED, _RED = "#f8f0dc", "#b5cfbf", "#e2574c"
_MARKS_IN_A_ROW, _MARK_STEP = 10, 80
_MARKS = {Mark.WON: (_BRASS, 60, 30), Mark.LOST: (_RED, 56, 10), Mark.WATCHED: (_MUTED, 20, 10)}
"""Colour, size and the corners' radius, so that each differs in shape too."""
_WIDE = "[\u2e80-\uffff]"
_KEY_SIZE, _KEY_MARK, _KEY_GAP, _KEY_WORDS = 28, 40, 60, 230
"""In the key: the text's size, the room for a mark, between entries, and at most for the words."""


def picture(card: Scorecard, words: Words, name: str, page: str) -> tuple[Shape, ...]:
    """What to draw, from the back to the front."""
    result = card.result

    def label(text: Text, y: int, size: int, colour: str) -> Label:
        font = f"700 {size}px var(--display)" if size > 50 else f"{size}px var(--text)"
        return Label(words(text), _MIDDLE, y, _LINE, font, colour)

    shapes: list[Shape] = [
        Box(0, 0, SIDE, SIDE, 0, _WOOD),
        Box(24, 24, SIDE - 48, SIDE - 48, 52, _BRASS),
        Box(28, 28, SIDE - 56, SIDE - 56, 48, _FELT),
        label(say.game.card_title(daily=card.number), 130, 72, _IVORY),
        label(
            say.game.card_by(name=name, day=result.day) if name else words(result.day),
            190,
            40,
            _MUTED,
        ),
        *_marks(card),
    ]
    place = say.game.card_won() if result.place == 1 else card.place
    if card.standing:
        shapes += [label(place, 345, 130, _BRASS), label(card.standing, 430, 60, _IVORY)]
    else:
        shapes.append(label(place, 390, 150, _BRASS))
    shapes += _key(words)
    if card.score:
        shapes += [Box(90, 700, _LINE, 160, 28, _DEEP), label(in_line(card.score), 810, 88, _IVORY)]
    if card.terms:
        shapes.append(label(in_line(card.terms), 938, 44, _IVORY))
    return *shapes, label(page.partition("://")[2].rstrip("/"), 1005, 36, _MUTED)


def _key(words: Words) -> Iterator[Shape]:
    """One line. Nothing here can measure text, so each is held to a guess at its width."""
    texts = {mark: words(say.game.mark(mark=mark.value)) for mark in _MARKS}
    halves = {mark: len(text) + len(re.findall(_WIDE, text)) for mark, text in texts.items()}
    widths = {mark: min(n * _KEY_SIZE // 2, _KEY_WORDS) for mark, n in halves.items()}
    x = _MIDDLE - (sum(widths.values()) + len(texts) * (_KEY_MARK + _KEY_GAP) - _KEY_GAP) // 2
    for mark, width in widths.items():
        yield _mark(mark, x + _KEY_MARK // 2 - 4, 640, 2)
        x += _KEY_MARK
        yield Label(texts[mark], x + width // 2, 650, width, f"{_KEY_SIZE}px var(--text)", _MUTED)
        x += width + _KEY_GAP


def _marks(card: Scorecard) -> Iterator[Box]:
    rows = card.rows(_MARKS_IN_A_ROW)
    for down, row in enumerate(rows):
        y = 532 + _MARK_STEP * (2 * down + 1 - len(rows)) // 2
        for across, mark in enumerate(row):
            x = _MIDDLE + _MARK_STEP * (2 * across + 1 - len(rows[0])) // 2
            yield _mark(mark, x, y)


def _mark(mark: Mark, x: int, y: int, shrink: int = 1) -> Box:
    colour, size, radius = _MARKS[mark]
    size //= shrink
    return Box(x - size // 2, y - size // 2, size, size, radius // shrink, colour)
