"""The six regulars. Each starts from a level's play, and leans by a style and by a search."""

from collections.abc import Sequence
from dataclasses import dataclass

from liarsdice.bots import Bot, Memory, bot
from liarsdice.bots.regulars import learning, styles
from liarsdice.bots.regulars.arithmetic import BIT, log
from liarsdice.bots.regulars.profile import Profile, profile_of
from liarsdice.bots.regulars.search import Search
from liarsdice.bots.regulars.styles import Style
from liarsdice.bots.v1.choices import sensible_calls, weigh
from liarsdice.bots.v1.odds import SURE, Odds, clamp
from liarsdice.rules import Action, Bid, Call, View

_UNUSUAL = 10
"""The chance given to an action that the level would never take."""
_SOME_EVIDENCE, _ENOUGH_EVIDENCE = 2 * BIT, 12 * BIT


@dataclass(frozen=True)
class Regular:
    id: str
    level: str
    """The id whose play is this player's usual one."""
    style: Style
    care: int
    """The doublings of weight between a sure loss and a sure win, against an unknown player."""
    zeal: int = 0
    """As many more, against a player who is known well."""

    def policy(self, view: View, memories: Sequence[Memory] = ()) -> dict[Action, int]:
        """Weigh the legal actions."""
        profiles = self._profiles(view, memories)
        last, following = profiles[view.mover - 1], profiles[(view.mover + 1) % len(profiles)]
        known = (_known(last) + _known(following)) // 2
        care = self.care + self.zeal * known // SURE
        return searching_policy(view, self.level, self.style, profiles, care)

    # One function for them all, so that a table of learners works each memory out once.
    learn = staticmethod(learning.learn)

    def _profiles(self, view: View, memories: Sequence[Memory]) -> list[Profile]:
        """Until there is evidence for a profile, its player is taken to be like anyone else."""
        unknown = profile_of(b"")
        if not (self.zeal and memories):
            return [unknown] * len(view.counts)
        return [profile if _known(profile) else unknown for profile in map(profile_of, memories)]


def searching_policy(
    view: View, level: str, style: Style, profiles: Sequence[Profile], care: int
) -> dict[Action, int]:
    """A level's play, leaning by a style and, as far as `care` says, by what the search finds."""
    calls = sensible_calls(view, Odds(view))
    if view.standing and not view.chance(view.standing):
        return {calls[0]: 1}
    policy = bot(level).policy(view)
    if Call.DOUBLE in policy and Call.DOUBLE not in calls:
        policy[Call.LIAR] = policy.get(Call.LIAR, 0) + policy.pop(Call.DOUBLE)
    usual = {
        action: weight
        for action, weight in policy.items()
        if (view.chance(action) if isinstance(action, Bid) else action in calls)
    }
    if usual and not care:
        return usual
    whole = sum(usual.values()) or 1
    values = Search(view, profiles).values(usual)
    scores = {
        action: log(usual.get(action, 0) * SURE // whole + _UNUSUAL)
        + BIT * (care * value + SURE * style(view, action)) // SURE
        for action, value in values.items()
        if isinstance(action, Bid) or action in calls
    }
    return weigh(scores, BIT)


def _known(profile: Profile) -> int:
    """How far a profile has earned belief, by foreseeing its player better than Master does."""
    return clamp((profile.evidence - _SOME_EVIDENCE) * SURE // (_ENOUGH_EVIDENCE - _SOME_EVIDENCE))


PLAYERS: dict[str, Bot] = {
    regular.id: regular
    for regular in (
        Regular("finch-1", "easy-1", styles.never_lies, care=1),
        Regular("mabel-1", "medium-1", styles.trusts_nobody, care=24),
        Regular("otto-1", "hard-1", styles.jumps, care=30),
        Regular("ines-1", "medium-1", styles.creeps, care=24, zeal=8),
        Regular("bram-1", "hard-1", styles.sets_traps, care=15, zeal=25),
        Regular("zora-1", "master-1", styles.balanced, care=0, zeal=100),
    )
}
