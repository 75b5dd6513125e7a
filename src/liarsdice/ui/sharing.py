"""The text that a daily's result is shared as, and handing any text to a friend."""

from __future__ import annotations

from liarsdice.play import Mark, daily_slot
from liarsdice.saves import Kind, Result
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Copy, Focus, Outcome, Share
from liarsdice.ui.naming import signed
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.telling import place_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

COPY_PATIENCE_MS = 1500


def share_text(context: Context, result: Result, marks: list[Mark]) -> str:
    """A few lines that read complete without their link, and give away no dice."""
    words, seats = context.words, len(result.players)
    headline = "share.won" if result.place == 1 else "share.placed"
    streak = context.store.streak_on(result.day)
    lines: list[object] = [
        Say(headline, day=result.day.isoformat(), place=place_name(result.place), seats=seats),
        "".join(words(Say(f"share.mark.{mark.value}")) for mark in marks),
    ]
    if scores := result.scores:
        lines.append(Say("share.scores", skill=scores.skill, luck=signed(scores.luck)))
    hints = Say("share.hints" if result.hints else "share.no-hints", n=result.hints)
    if result.kind is Kind.DAILY:
        lines.append(Say("share.streak", hints=hints, n=streak))
    else:
        lines.append(Say("share.late", hints=hints))
    if page := context.device.public_page:
        lines.append(f"{page}#{daily_slot(result.day)}")
    return "\n".join(map(words, lines))


class Sharing(Screen):
    """A screen with a text to share or copy. It says "copied" only when the browser has."""

    text_id = "share-text"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.status = ""

    def text(self) -> str:
        """What is shared."""
        raise NotImplementedError

    def on_share(self, _: str) -> None:
        self.status = ""
        self.context.do(Share(self.text()))

    def on_copy(self, _: str) -> None:
        self.status = "copying"
        self.context.do(Copy(self.text()))
        self.wait(COPY_PATIENCE_MS, "copying")

    def after_copying(self) -> None:
        if self.status == "copying":
            self.outcome(Outcome("copy", ok=False))

    def outcome(self, outcome: Outcome) -> None:
        if outcome == Outcome("copy", ok=True):
            self.status = "copied"
        elif outcome.name in ("copy", "share") and not outcome.ok:
            self.status = f"{outcome.name}-failed"
            self.context.do(Focus(self.text_id, select=True))

    def share_fields(self) -> Fields:
        """For `parts/share.html`."""
        return {
            "text": self.text(),
            "text_id": self.text_id,
            "can_share": self.context.device.can_share,
            "copy_style": "" if self.context.device.can_share else "brass",
            "status": Say(f"sharing.{self.status}") if self.status else "",
        }
