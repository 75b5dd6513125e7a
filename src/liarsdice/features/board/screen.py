"""The board itself: one decision of yours, the move tried in it, and what may follow."""

from __future__ import annotations

from liarsdice.bots import LEVELS, REGULARS
from liarsdice.features.board.addresses import EDIT, PLAY
from liarsdice.features.board.cups import CupFields, cup_fields
from liarsdice.features.board.felt import PositionFields, position_fields
from liarsdice.features.board.grid import ColumnFields, Grid, GridFields, columns
from liarsdice.features.board.line import Line
from liarsdice.features.board.sequel import Sequel, SequelFields
from liarsdice.review.holdings import agreeing
from liarsdice.review.opponents import SOUND, Opponents, opponents_of
from liarsdice.review.reasons import Analysis
from liarsdice.rules import FACES, Action, Rules, View, parse_action
from liarsdice.ui.board_address import VERSUS, board_address
from liarsdice.ui.coach.card import ReasonsFields, reasons_fields
from liarsdice.ui.coach.opponents import opponents_name
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key, Rename
from liarsdice.ui.parts import OptionFields, options
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, Text, say

_MORE_ROWS = 3
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


class DecisionFields(PositionFields, GridFields):
    """What changes only at a press, and is kept while the replies are being found."""

    question: Say
    guide: Say
    why: list[Say]
    card: ReasonsFields
    options: list[OptionFields]
    opponents: list[OptionFields]
    faces: list[ColumnFields]
    cups: list[CupFields]
    at_start: bool
    at_end: bool
    edit: str
    play: str
    address: str


class BoardFields(DecisionFields, ShareFields):
    sequel: SequelFields | None
    tapped: str


class BoardScreen(Screen):
    """It only ever rewrites its own address, so the browser's Back leaves the board."""

    template = "board/board"

    def __init__(
        self, context: Context, line: Line, against: Opponents, versus: Action | None = None
    ) -> None:
        super().__init__(context)
        self._line = self._longest = line
        self._against = self._given = against
        self._sharer = Sharer(self, "board-link")
        self._sequel: Sequel | None = None
        self._tapped = ""
        self._analyse(line.view)
        self._versus = versus if versus in line.view.legal_actions() else None
        self._explain()

    def title(self) -> Say:
        return say.ui.board_title()

    def shown_rules(self) -> Rules:
        return self._line.now.rules

    def enter(self) -> None:
        self._look_ahead()

    def handlers(self) -> Handlers:
        return {
            "move": lambda move: self._try(parse_action(move)),
            "reply": lambda move: self._follow(parse_action(move)),
            "go": lambda length: self._go(self._longest.cut(int(length))),
            "earlier": lambda _: self._step(-1),
            "later": lambda _: self._step(1),
            "higher": lambda _: self._show_higher(),
            "others": lambda _: self._show_other_replies(),
            "versus": lambda move: self._compare(parse_action(move)),
            "against": self._change_opponents,
            "share": lambda _: self._sharer.share(self._link),
            "copy": lambda _: self._sharer.copy(self._link),
        }

    def key(self, key: Key) -> bool:
        # Safari stops a page that rewrites its address as fast as a held key repeats.
        if key.key in _STEPS and not key.held:
            self._step(_STEPS[key.key])
        return key.key in _STEPS

    # What the reader can do.

    def _try(self, move: Action) -> None:
        """A move takes the place of the one tried before. A second tap leads on to the replies."""
        if self._line.tried == [move]:
            self.context.do(Focus("sequel"))
        else:
            self._go(self._line.cut(self._line.turns[-1]).after(move))
            self._tapped = str(move)

    def _follow(self, move: Action) -> None:
        self._go(self._line.after(move))
        self.context.do(Focus("sequel" if self._sequel else "question"))

    def _step(self, steps: int) -> None:
        """Past the line's end, forward is your best move or another player's likeliest."""
        line, length = self._line, len(self._line.steps) + steps
        if line.turns[0] <= length <= len(self._longest.steps):
            self._go(self._longest.cut(length))
        elif steps > 0 and (move := self._sequel.likeliest() if self._sequel else self._move):
            self._go(line.after(move))

    def _go(self, line: Line) -> None:
        if self._longest.cut(len(line.steps)) != line:
            self._longest = line
        self._line, self._tapped = line, ""
        if line.view != self._analysis.view:
            self._analyse(line.view)
            self._versus = None
        self._explain()
        self._look_ahead()
        self._changed(self._tell())

    def _compare(self, move: Action) -> None:
        self._versus = move
        self._explain()
        self._changed(self._decision["why"])

    def _change_opponents(self, name: str) -> None:
        view = self._analysis.view
        self._against = opponents_of(view, name) if name else self._given
        self._analyse(view)
        self._go(self._line)

    def _changed(self, told: Text) -> None:
        self._sharer.status = ""
        self.context.do(Rename(self._decision["address"]))
        self.context.announce(told)

    def _show_higher(self) -> None:
        before = len(self._grid.moves())
        self._grid.shown += _MORE_ROWS
        self._explain()
        self.context.do(Focus(f"move-{self._grid.moves()[before]}"))

    def _show_other_replies(self) -> None:
        if self._sequel:
            self._sequel.all_replies = True
            self.context.do(Focus("sequel"))

    # Working it out.

    def _analyse(self, view: View) -> None:
        self._analysis = Analysis(view, self._against)
        self._grid = Grid(self._analysis)
        self._cups = [cup_fields(view, cup) for cup in agreeing(self._analysis)]

    def _explain(self) -> None:
        """The move that is tried, or else the best one."""
        best = self._analysis.best
        self._move = move = next(iter(self._line.tried), best)
        if self._versus == move:
            self._versus = None
        self._explanation = self._analysis.explain(move, self._versus or best)
        self._grid.include(move, self._explanation.other.action)
        self._decision = self._decision_fields()

    def _look_ahead(self) -> None:
        self.later.cancel()
        self._sequel = None
        if self._line.tried:
            self._sequel = Sequel(self._line, self._against, self._explanation.move.called)
            self.later.run(self._sequel.find_replies())

    # Drawing.

    @property
    def _link(self) -> str:
        return f"{self.context.device.page}#{self._decision['address']}"

    def _tell(self) -> Text:
        line = self._line
        if self._sequel is None:
            bid, move = line.now.standing, action_name(self._move)
            return say.board.best(bid=bid, move=move) if bid else say.board.best_opening(move=move)
        reasons = self._decision["why"] if len(line.tried) == 1 else []
        return [*reasons, *self._sequel.tell()]

    def _question(self) -> Say:
        view = self._analysis.view
        if view.standing is None:
            return say.board.question_open()
        ask = say.board.question_asked if view.out_of_turn else say.board.question_turn
        return ask(bid=view.standing)

    def _move_options(self) -> list[OptionFields]:
        labels = {
            move: say.board.option(move=action_name(move), chance=self._grid.chance(move))
            for move in self._grid.moves()
            if move != self._move
        }
        return options(labels, self._explanation.other.action)

    def _opponent_options(self) -> list[OptionFields]:
        """One kind for the whole table; and first the table that the address gave, if it is not."""
        view = self._analysis.view
        kinds = {name: opponents_of(view, name) for name in (SOUND, *LEVELS, *REGULARS)}
        if self._given not in kinds.values():
            kinds = {"": self._given} | kinds
        return [
            {
                "value": name,
                "label": (say.board.opponents if name else say.board.opponents_given)(
                    opponents=opponents_name(against)
                ),
                "selected": against == self._against,
            }
            for name, against in kinds.items()
        ]

    def _decision_fields(self) -> DecisionFields:
        line, view = self._line, self._analysis.view
        here = board_address(view, against=self._against)
        tried = board_address(view, *line.tried, against=self._against)
        card = reasons_fields(self._explanation, None)
        return {
            **position_fields(line, self._longest),
            **self._grid.fields(self._move if line.tried else None),
            "question": self._question(),
            "guide": say.board.guide_tried() if line.tried else say.board.guide(),
            "why": card["sentences"],
            "card": {**card, "sentences": []},
            "options": self._move_options(),
            "opponents": self._opponent_options(),
            "faces": columns(FACES),
            "cups": self._cups,
            "at_start": len(line.steps) == line.turns[0],
            "at_end": line.call is not None,
            "edit": f"{here}/{EDIT}",
            "play": f"{here}/{PLAY}",
            "address": tried + f"/{VERSUS}/{self._versus}" * bool(self._versus),
        }

    def fields(self) -> BoardFields:
        return {
            **self._decision,
            **self._sharer.fields(self._link),
            "copy_style": "",
            "tapped": self._tapped,
            "sequel": self._sequel.fields() if self._sequel else None,
        }
