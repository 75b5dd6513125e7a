"""Taking in what relays bring. None of it is trusted but for who signed it."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date

from liarsdice.features.league.memberships import Groups, key_of
from liarsdice.features.league.public.filing import AHEAD, Filer
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.public.members import MAX_MEMBERS
from liarsdice.features.league.sheets import Sheet, key_id
from liarsdice.features.league.signed import CHARTER, PORTRAIT, TABLE, Signed, read_signed
from liarsdice.formats.daily_link import DailyLink
from liarsdice.relay.channel import Event
from liarsdice.store.history import month_of


def read_event(event: Event) -> Signed | None:
    """None for junk, and for what only a later release can read."""
    try:
        return read_signed(f"{event.author} {event.slot} {event.seal} {event.data.decode()} ")
    except ValueError:
        return None


def as_event(signed: Signed) -> Event:
    """The inverse of `read_event`."""
    return Event(signed.author, signed.text.encode(), signed.seal)


class Intake:
    def __init__(self, group: JoinedGroup, today: date) -> None:
        self._group, self._today, self._groups = group, today, group.store.part(Groups)
        keys = {*group.cards, *(key_id(it.author) for it in group.notes)}
        self._keys = {key for key in keys if not group.is_removed(key)}

    def take(self, page: str, arrived: Iterable[Signed]) -> list[Signed]:
        """Store those that belong and are news, and return all that belong."""
        group, admitted = self._group, list(filter(self._belongs, arrived))
        held = {(it.author, it.slot): it for it in self._groups.page(group.id, page)}
        news = []
        for signed in admitted:
            old = held.get((signed.author, signed.slot))
            if not old or (signed.time, signed.text) > (old.time, old.text):
                news.append(signed)
            if old and page == signed.slot and old.text != signed.text:
                self._rescue(*sorted((old, signed), key=lambda it: it.time))
        if news:
            self._groups.signed.add(key_of(group.id, page), news)
        return admitted

    def _belongs(self, signed: Signed) -> bool:
        group, key = self._group, key_id(signed.author)
        founders = group.membership.invitation.founded_by(signed.author)
        if signed.slot == CHARTER:
            return founders
        months = month_of(group.first_day), month_of(self._today + AHEAD)
        if group.is_removed(key) or not (
            signed.slot in (TABLE, PORTRAIT) or months[0] <= signed.page <= months[1]
        ):
            return False
        if founders or key in group.members.all or len(self._keys) < MAX_MEMBERS:
            self._keys.add(key)
        return key in self._keys

    def _rescue(self, old: Signed, new: Signed) -> None:
        """Days that a later sheet lacks go on as if they had come by link.

        So nothing is lost when a phone starts again from an old backup, or a member hides a day.
        """
        group, key = self._group, key_id(old.author)
        person, days = group.cards.get(key, ("",))[0], {day for day, _ in new.entries}
        lost = [(day, it) for day, it in old.entries if day not in days and it.signed]
        if lost and person in group.linked and group.members[key].same_as == person:
            filer, name = Filer(group.store, self._today), group.members[key].name
            for day, it in lost:
                if all(other.person != person for other in group.links.day(day)):
                    filer.file(DailyLink(day, person, name, it.moves, it.hints, it.late), it.place)
            list(filer.save())
            if isinstance(new.content, Sheet) and (first := min(lost)[0]) < new.content.since:
                # They left and came back, and would now count only from then.
                self._groups.change(group.id, lambda it: it.with_guests([(person, first)]))
