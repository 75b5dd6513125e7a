"""Which of the board's screens an address leads to."""

from liarsdice.features.board.addresses import EDIT, PLAY, Address
from liarsdice.features.board.draft import Draft
from liarsdice.features.board.lexicon import Lexicon
from liarsdice.features.board.screen import BoardScreen
from liarsdice.features.board.setup import PositionScreen
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.screen import Screen


def open_board(context: Context, text: str) -> Screen:
    """`text` is the whole fragment. An impossible position opens where it can be mended."""
    address, lexicon = Address.of(text), Lexicon(context.words)
    if not address.position:
        return PositionScreen(context)
    try:
        line, versus = address.line(lexicon), address.versus(lexicon)
        against = address.against(line.view)
    except RefusedError as error:
        return PositionScreen(context, text=address.position.replace("/", " "), error=error.reason)
    if EDIT in address.parts:
        return PositionScreen(context, Draft.of(line.view), against)
    if PLAY in address.parts:
        from liarsdice.features.board.play import PlayScreen

        return PlayScreen(context, line.view, against, address.parts[PLAY])
    return BoardScreen(context, line, against, versus)
