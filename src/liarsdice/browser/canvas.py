"""Pictures that the UI describes."""

from binascii import a2b_base64
from collections.abc import Iterable

from pyscript import document, window

from liarsdice.ui.messages import Box, Shape


def paint(canvas_id: str, shapes: Iterable[Shape]) -> None:
    """Draw each shape over those before it."""
    canvas = document.getElementById(canvas_id)
    pen = canvas.getContext("2d")
    pen.textAlign = "center"
    for shape in shapes:
        pen.fillStyle = shape.colour
        if isinstance(shape, Box):
            pen.beginPath()
            pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius)
            pen.fill()
        else:
            # A pen knows no custom properties, and the language's CSS chooses the faces.
            size, _, faces = shape.font.removesuffix(")").partition("var(")
            pen.font = size + window.getComputedStyle(canvas).getPropertyValue(faces)
            pen.fillText(shape.text, shape.x, shape.y, shape.width)


def png(canvas_id: str) -> bytes:
    """What has been painted. Not through `toBlob`, since Safari shares only during the tap."""
    return a2b_base64(document.getElementById(canvas_id).toDataURL().partition(",")[2])
