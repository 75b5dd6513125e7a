"""A stored game at the table: the daily, free play, a challenge, or friends."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from liarsdice.features.game.friends import Friends
from liarsdice.games import Game, Kind, Result, is_reviewed
from liarsdice.play import OPPONENTS, StoredSession, daily_date, practice_slot
from liarsdice.play.free import free_players
from liarsdice.play.seats import has_learner
from liarsdice.rules import Action, View
from liarsdice.ui.bundles import COACH, PLAYERS
from liarsdice.ui.cast import opposition_name
from liarsdice.ui.context import Context, RefusedError, require_known
from liarsdice.ui.messages import Rename
from liarsdice.ui.named_rules import rules_at
from liarsdice.ui.naming import TITLED_BY_OPPONENTS, game_title
from liarsdice.ui.notice import TO_DAILY, refusal
from liarsdice.ui.screen import Elsewhere, Screen
from liarsdice.ui.table.alongside import FriendFields, friends_fields, tell_friends
from liarsdice.ui.table.hint import Advice
from liarsdice.ui.table.narration import stake_of
from liarsdice.ui.table.screen import BannerFields, TableFields, TableScreen
from liarsdice.ui.words import Say, say

if TYPE_CHECKING:
    from liarsdice.features.noticed.public.remarks import Remarks


class GameScreen(TableScreen):
    """Its session stores every step before it is shown, so a reload can neither reroll nor undo."""

    session: StoredSession

    def __init__(self, context: Context, session: StoredSession) -> None:
        super().__init__(context, session, context.cast(session.game.players))
        self._advice: tuple[View, Advice] | None = None
        self._resumed = bool(session.table.move_count)
        self._friends = Friends(context, session.game)
        self._background = self.later.branch()

    def title(self) -> Say:
        return game_title(self.session.game)

    def enter(self) -> None:
        context = self.context
        if self.session.game.players != self.cast.players:
            # Another tab has put a game in this slot whose computer players we may not have.
            self.give_way(Elsewhere(context, self.session.slot))
            return
        # A daily under way goes by its date, so a reload after midnight finds the same game.
        context.do(Rename(self.session.slot))
        super().enter()
        self._replay_friends()
        self._call_coach()

    def refresh(self) -> None:
        super().refresh()
        self._friends.refresh()
        self._replay_friends()
        self._call_coach()

    def act(self, action: Action) -> None:
        # The result will want the review. Asking sooner would slow the start.
        self.context.bundles.fetch(COACH)
        self._resumed = False
        super().act(action)

    def finish(self) -> None:
        fresh = not self.session.shown.watching
        self.give_way(_result_screen(self.context, self.session.close(), fresh))

    def open_hint(self) -> None:
        if not self._on_ladder:
            super().open_hint()

    @property
    def _on_ladder(self) -> bool:
        return self.session.game.kind is Kind.LADDER

    def _call_coach(self) -> None:
        """The coach may be turned on, or arrive, while the hint is open."""
        if self.context.settings.on("coach"):
            self.with_bundle(COACH, lambda _: self._coach_hint())

    def _coach_hint(self) -> None:
        if self.hinting and not self.session.shown.coached and self.coach():
            self.open_hint()

    def coach(self) -> Advice | None:
        context, picker = self.context, self.controls.picker
        free = self.session.game.kind is Kind.FREE
        allowed = free and context.settings.on("coach") and is_reviewed(self.session.table.rules)
        if not (picker and allowed and context.bundles.has(COACH)):
            return None
        if self._advice is None or self._advice[0] != picker.view:
            from liarsdice.review.opponents import opponents_at
            from liarsdice.ui.coach.advice import advice

            against = opponents_at(self.session.table, self.cast.players)
            self._advice = picker.view, advice(picker.view, against)
        return self._advice[1]

    def _replay_friends(self) -> None:
        self._background.cancel()
        if not self._friends.replayed:
            self._background.run(self._friends.replay(), lambda _: self._tell_friends())

    def _tell_friends(self) -> None:
        """If their games were worked out too late for the verdict."""
        if said := tell_friends(self.alongside()):
            self.context.announce(said)

    def alongside(self) -> list[FriendFields]:
        table, friends = self.session.table, self._friends
        if not (table.reveal and friends.replayed) or self.session.shown.watching:
            return []
        return friends_fields(friends.courses(), table.round_number)

    def noticed(self) -> tuple[int, list[Say]] | None:
        remarks = self.context.settings.on("chatter") and self._remarks
        return remarks.at(self.sight()) if remarks else None

    @cached_property
    def _remarks(self) -> Remarks | None:
        """Among several people, nobody could tell whom a learner meant."""
        if self.cast.you is None or not has_learner(self.cast.players):
            return None
        from liarsdice.features.noticed.public.remarks import Remarks

        return Remarks(self.cast, self.cast.you)

    def fields(self) -> TableFields:
        fields, hintless = super().fields(), self._on_ladder
        no_hint = fields["no_hint"] or hintless
        game = self.session.game
        if game.kind not in TITLED_BY_OPPONENTS:
            level = opposition_name(game.players)
            fields["subtitle"] = say.table.round_against(round=fields["subtitle"], level=level)
        return {**fields, "banner": self._banner(), "no_hint": no_hint, "hintless": hintless}

    @cached_property
    def _first_game(self) -> bool:
        return not self.context.store.history.has_other_than(self.session.game.id)

    def _banner(self) -> BannerFields | None:
        game, today = self.session.game, self.context.today()
        if game.kind is Kind.DAILY and game.day < today and not self.context.store.daily(today):
            return {"text": say.game.banner_new_day(), "href": "#daily"}
        if game.kind is Kind.FREE and game.day < today and self._resumed:
            return {"text": say.game.banner_resumed(day=game.day), "href": None}
        late = game.kind is Kind.LATE and not self.context.store.daily(today)
        # For the whole game, since the table shifts when a banner goes.
        teaching = self.context.settings.on("tips") and self._first_game
        stock = stake_of(game.record.rules)
        if to_beat := self._friends.to_beat():
            name, place = to_beat
            if late:
                text = say.game.banner_rival_late(name=name, place=place)
                return {"text": text, "href": "#daily"}
            taught = say.game.banner_rival_goal(name=name, place=place, stock=stock)
            text = taught if teaching else say.game.banner_rival(name=name, place=place)
            return {"text": text, "href": None}
        if teaching and not late:
            goal = say.game.ladder_banner_goal if self._on_ladder else say.game.banner_goal
            return {"text": goal(stock=stock), "href": None}
        if self.session.table.round_number > 1:
            return None
        if self._on_ladder:
            return {"text": say.game.ladder_banner(), "href": None}
        return {"text": say.game.banner_late(), "href": "#daily"} if late else None


def _require_regulars(context: Context, game: Game | Result) -> None:
    """For the rating, the learners' remarks, and dealing a rematch."""
    if game.kind is Kind.LADDER or has_learner(game.players):
        context.bundles.require(PLAYERS, "ladder", "noticed")


def _result_screen(context: Context, result: Result, fresh: bool) -> Screen:
    from liarsdice.features.game.result.screen import ResultScreen

    _require_regulars(context, result)
    if result.gave_up:
        from liarsdice.features.ladder.public.outcome import GivenUp

        return GivenUp(context, result)
    return ResultScreen(context, result, fresh)


def game_screen(context: Context, session: StoredSession) -> Screen:
    """The table, or the result if the game is over."""
    if session.over:
        return _result_screen(context, session.close(), fresh=False)
    require_known(session.table.rules, session.game.players)
    context.require_players(session.game.players)
    _require_regulars(context, session.game)
    return GameScreen(context, session)


def _day(context: Context, text: str) -> date:
    today = context.daily_day()
    if (day := daily_date(text) if text else today) is None:
        raise RefusedError(say.game.refused_date())
    return day


def open_daily(context: Context, text: str) -> Screen:
    """`#daily`, or `#daily/DATE`."""
    day = _day(context, text)
    if session := context.lobby.daily(day):
        return game_screen(context, session)
    return refusal(context, say.game.refused_future(day=day), TO_DAILY)


def open_practice(context: Context, text: str) -> Screen:
    """`#practice/DATE`. It cannot come before the first attempt."""
    day = _day(context, text)
    if context.store.daily(day) or context.store.load(practice_slot(day)):
        return game_screen(context, context.lobby.practice(day))
    return open_daily(context, text)


def open_free(context: Context, text: str) -> Screen:
    """`#play/RULES/LEVEL`."""
    spelling, _, level = text.partition("/")
    if level not in OPPONENTS:
        raise RefusedError(say.game.refused_level(levels=tuple(OPPONENTS)))
    require_known(rules := rules_at(spelling), free_players(level))
    return game_screen(context, context.lobby.free(rules, level))


def open_stored(context: Context, text: str) -> Screen:
    """`#game/ID`."""
    if (result := context.store.result(text)) and result.kind is Kind.LIVE:
        return _result_screen(context, result, fresh=False)
    if session := text.isalnum() and context.lobby.find(text):
        return game_screen(context, session)
    raise RefusedError(say.ui.refused_game())
