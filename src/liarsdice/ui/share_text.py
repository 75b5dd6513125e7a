"""The text that a daily's result is shared as."""

from liarsdice.games import Kind, Result, daily_slot
from liarsdice.play import Mark
from liarsdice.ui.context import Context
from liarsdice.ui.naming import signed
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text


def share_text(context: Context, result: Result, marks: list[Mark]) -> str:
    """A few lines that read complete without their link, and give away no dice."""
    words, seats = context.words, len(result.players)
    headline = "share.won" if result.place == 1 else "share.placed"
    streak = context.store.streak_on(result.day)
    lines: list[Text] = [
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
