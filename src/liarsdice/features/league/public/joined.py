"""A group that the player has started or joined: what its sheets and its charter add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date

from liarsdice.features.league.charter import Charter
from liarsdice.features.league.group import Group
from liarsdice.features.league.lines import Entry, Member
from liarsdice.features.league.memberships import Groups, Membership
from liarsdice.features.league.public.members import MAX_MEMBERS, Roster
from liarsdice.features.league.sheets import Sheet, games_in, key_id
from liarsdice.features.league.signed import PORTRAIT, TABLE, Signed
from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.games import ANIMALS
from liarsdice.store import Store
from liarsdice.store.history import month_of
from liarsdice.ui.context import NAME
from liarsdice.ui.own_ids import own_ids

BUNDLE = "game"
"""The home and the daily ask who has played, and wait for no bundle."""


def _is_key(who: str) -> bool:
    return len(who) > PERSON_LENGTH


class JoinedGroup(Group):
    """Given a month, it reads only that one's sheets."""

    first_day: date

    def __init__(self, store: Store, membership: Membership, month: str = "") -> None:
        super().__init__(store)
        self.membership, self._groups = membership, store.part(Groups)
        invitation = membership.invitation
        self.id, self.first_day, self.since = invitation.id, invitation.first_day, membership.since
        self.address, self.can_edit = f"group/{self.id}", membership.founder
        self.notes = self._groups.page(self.id, "notes")
        self.signed_charter = self._signed_charter()
        own = [membership.charter] * (membership.founder or not self.signed_charter)
        self.charter = max([*own, *filter(None, [self.signed_charter])])
        self.name, self.person = self.charter.name, next(iter(own_ids(store)), "0" * PERSON_LENGTH)
        self.who = key_id(membership.public_key or "0") if membership.relays else self.person

        pages = [month] if month else self._groups.months(self.id)
        signed = [it for page in pages for it in self._groups.page(self.id, page)]
        self.cards: dict[str, tuple[str, date]] = {}
        """By key, the link id that it claims, and the day from which it counts."""
        self.members, self.linked = Roster({}, []), dict[str, date]()
        """`linked` has each id whose links count here, and from which day."""
        self._seat_keys(signed)
        self._seat_guests(signed)
        self.members.me = self.members.row_of(self.who)
        self.removed = self.members[self.members.me].removed
        """Whether the founder has removed the player."""

    def again(self) -> JoinedGroup | None:
        membership = self._groups.all().get(self.id)
        return JoinedGroup(self.store, membership) if membership else None

    def months(self) -> list[str]:
        months = {*super().months(), *self._groups.months(self.id)}
        return sorted(month for month in months if month >= month_of(self.first_day))

    def month(self, month: str) -> dict[date, list[Entry]]:
        days = self.filed(month)
        for day, entries in self.carried(month).items():
            days.setdefault(day, []).extend(entries)
        return days

    def filed(self, month: str) -> dict[date, list[Entry]]:
        """The results of its members that came to this phone by link."""
        linked, shown = self.linked, self._shown()
        return {
            day: [e for e in entries if e.person in shown and day >= linked.get(e.person, date.max)]
            for day, entries in self.links.month(f"league/{month}").items()
            if day >= self.first_day
        }

    def carried(self, month: str) -> dict[date, list[Entry]]:
        """The results in that month's sheets."""
        days, shown = dict[date, list[Entry]](), self._shown()
        for signed in self._groups.page(self.id, month):
            if key_id(signed.author) in shown:
                for day, entry in signed.entries:
                    if entry.person in shown:
                        days.setdefault(day, []).append(entry)
        known = self.links.with_figures
        return {day: [*known(day, tuple(it))] for day, it in days.items() if day >= self.first_day}

    def present(self) -> set[str]:
        keys = {self.who, *self.cards} & self._shown()
        return set(map(self.members.row_of, keys))

    def tables(self) -> list[tuple[int, str, str]]:
        """When each member last opened a live table, its address, and their row."""
        tables = ((it, key_id(it.author)) for it in self.notes if it.slot == TABLE)
        return [
            (it.time, str(it.content), self.members.row_of(key))
            for it, key in tables
            if not self.is_removed(key)
        ]

    def called_to(self, address: str) -> bool:
        """Whether that live table is the group's. With no address, whether the next one will be."""
        if not address:
            return self._groups.calling == self.id
        return any(address == at for _, at, _ in self.tables())

    def portraits(self) -> dict[str, str]:
        chosen = (it for it in self.notes if it.slot == PORTRAIT and it.content in ANIMALS)
        return {
            self.members.row_of(key_id(it.author)): str(it.content)
            for it in sorted(chosen, key=lambda it: (it.time, it.author))
        }

    def is_removed(self, who: str) -> bool:
        return self.members[self.members.row_of(who)].removed

    def unruled(self) -> list[Member]:
        """The keys that hold a row only because nobody else claims it."""
        ruled = {it.person for it in self.charter.rulings if it.same_as}
        keys = (self.members[key] for key in self.cards.keys() - ruled)
        return [key for key in keys if key.same_as]

    def merged(self, who: str) -> bool:
        """A key's own id is no merge, unless links or another key have a claim on that too."""
        person = self.members[who].same_as
        claims = {key for key, (claimed, _) in self.cards.items() if claimed == person}
        return who != self.who and bool(
            claims - {who} or person in self._guests or not _is_key(who)
        )

    def rule(self, member: Member) -> None:
        if self.members[member.person].removed:
            member = member._replace(label="")
        if _is_key(member.person) and not member.same_as:
            member = member._replace(same_as=member.person)
        self.amend(self.charter.with_rulings(*self.unruled(), member))

    def remove(self, row: str) -> None:
        member = self.members[row]  # Its sheets go, and its name with them.
        self.rule(member._replace(removed=True, label=member.label or member.name))

    def amend(self, charter: Charter) -> None:
        """Take that charter, unless this phone has a later one."""
        self._groups.change(self.id, lambda it: it._replace(charter=max(it.charter, charter)))

    def add_guests(self, people: Iterable[str], since: date) -> None:
        """Count those senders' links, from that day on."""
        new = {p for p in people if self.linked.get(p, date.max) > since} - {self.person}
        if guests := [(person, since) for person in new if person in self.senders.all]:
            self._groups.change(self.id, lambda it: it.with_guests(guests))

    def _shown(self) -> set[str]:
        return {who for who in self.members.all if not self.is_removed(who)}

    def _signed_charter(self) -> Charter | None:
        founders = (it for it in self.notes if self.membership.invitation.founded_by(it.author))
        return next((it.content for it in founders if isinstance(it.content, Charter)), None)

    def _seat_keys(self, signed: list[Signed]) -> None:
        """A key has the row of the id that it claims, unless another has or claims that too."""
        names, everyone = dict[str, str](), self.members.all
        for it in sorted(signed, key=lambda it: (it.time, it.slot)):
            if isinstance(it.content, Sheet):
                key, (person, name, _) = key_id(it.author), it.content.runs[0]
                self.cards[key], names[key] = (person, it.content.since), name
        if self.membership.relays:
            self.cards.setdefault(self.who, (self.person, self.since))
        names.setdefault(self.who, self.store.setting(NAME) or "")
        everyone |= {it.person: it for it in self.charter.rulings}
        ruled = {who for who, it in everyone.items() if it.same_as or it.removed}
        held = {it.same_as for who, it in everyone.items() if _is_key(who)}
        claims = Counter(person for key, (person, _) in self.cards.items() if key not in ruled)
        for who, name in sorted(names.items()):
            member = self.members[who]._replace(name=name)
            person, since = self.cards.get(who, (who, self.since))
            free = (person not in held and claims[person] == 1) or self.members[person].removed
            if who not in ruled and who != person and free:
                member = member._replace(same_as=person)
            everyone[who] = member._replace(same_as="") if member.same_as == who else member
            if person in (who, member.same_as):
                everyone[person] = self.members[person]._replace(name=name)
                self.linked[person] = min(since, self.linked.get(person, since))

    def _seat_guests(self, signed: list[Signed]) -> None:
        """Guests have no key. What is known of them came by link, to this phone or another."""
        keyed, names, since = set(self.linked), dict[str, str](), dict(self.membership.guests)
        founders = self.membership.invitation.founded_by
        sheets = [(it, it.content) for it in signed if isinstance(it.content, Sheet)]
        heard = [(it, sheet) for it, sheet in sheets if sheet.runs[1:]]
        heard.sort(key=lambda pair: (founders(pair[0].author), pair[0].slot, pair[0].author))
        for it, sheet in reversed(heard):
            start = date.fromisoformat(f"{it.page}-01")
            for run in () if self.is_removed(key_id(it.author)) else sheet.runs[1:]:
                if run.games and (run.person in names or len(names) < MAX_MEMBERS):
                    names.setdefault(run.person, run.name)
                    first, _ = next(games_in(run, start))
                    since[run.person] = min(first, since.get(run.person, first))
        if self.membership.league:
            senders = self.senders
            own = (p for p in senders.all if not (senders.hidden(p) or senders[p].apart))
            since |= dict.fromkeys(own, self.first_day)
        self._guests = set(since)
        for person, day in since.items():
            self.linked[person] = min(day, self.linked.get(person, day))
            if person not in keyed:
                name = names.get(person, self.senders[person].name)
                self.members.all[person] = self.members[person]._replace(name=name)
