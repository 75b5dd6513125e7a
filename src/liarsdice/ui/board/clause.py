"""The words before a figure or a move, as far as they say whose it is."""

from __future__ import annotations

from liarsdice.ui.board.lexicon import Mark, Meaning, Piece, Word

YOU, ANOTHER, UNSAID = "<you>", "<another>", ""
"""Who did something, where no name says."""

MOVING = (Word.BID, Word.SAID, Word.CALL, Word.CALLED)
PEOPLE = (Word.SELF, Word.ME, Word.MY, Word.ANOTHER, Word.OTHERS, Mark.NAME)


class Clause(list[Piece]):
    """Any word that is not known counts as a name. A wrong one leads to a doubt, and no further."""

    @property
    def kinds(self) -> list[Meaning]:
        return [piece.meaning for piece in self]

    @property
    def names(self) -> list[str]:
        return [piece.word for piece in self if piece.meaning is Mark.NAME]

    def has(self, *kinds: Meaning) -> Piece | None:
        return next((piece for piece in self if piece.meaning in kinds), None)

    def subject(self, *verbs: Word) -> str:
        """The last person before the verb."""
        who = UNSAID
        for at, piece in enumerate(self):
            if piece.meaning in verbs and who:
                break
            if piece.meaning in (Word.SELF, Word.MY) or (piece.meaning is Word.ME and at == 0):
                who = YOU
            elif piece.meaning in (Word.ANOTHER, Word.OTHERS) and who in (YOU, UNSAID):
                who = ANOTHER
            elif piece.meaning is Mark.NAME:
                who = piece.word
            elif piece.meaning is Word.AGAINST and who == YOU:
                who = UNSAID
        return who

    def is_about_hand(self, speaker: str) -> bool:
        """`speaker` is whom the sentence was about until here."""
        if self.has(*MOVING, Word.THE_BID, Word.AGAINST, Word.COUNTS, Word.ANOTHER, Word.OTHERS):
            return False
        if self.has(Word.SELF) or self.subject(Word.HAS) == YOU:
            return True
        ours = speaker in (YOU, UNSAID) and not self.has(*PEOPLE)
        return ours and bool(self.has(Word.HAS, Word.HAND))
