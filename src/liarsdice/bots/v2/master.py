"""Master: balanced play, until this game's lifted cups show a habit that it can punish."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from liarsdice.bots import Memory, bot
from liarsdice.bots.regulars.arithmetic import BIT, log
from liarsdice.bots.regulars.learning import after_move, chance_of
from liarsdice.bots.regulars.players import searching_policy
from liarsdice.bots.regulars.profile import Profile, profile_of
from liarsdice.bots.regulars.styles import balanced
from liarsdice.bots.v1.odds import SURE, clamp
from liarsdice.rules import MIN_SEATS, Action, View
from liarsdice.rules.families import CLASSIC

_BALANCED = "master-1"
_HARD = "hard-2"
"""In a classic duel it is unlike `_BALANCED`, yet beats whoever takes it for a habit."""
_SLIP = 5
"""The least chance that a profile or a sound player is taken to have given an action."""
_SOME_EVIDENCE, _ENOUGH_EVIDENCE = -2 * BIT, 2 * BIT
"""Far less than Zora asks for: a game is short, and most players do have habits."""
_MOST_EVIDENCE = 8 * BIT
"""Evidence stops here, either way, so that a habit put on as bait is soon seen through."""
_CARE = 100
"""The doublings of weight between a sure loss and a sure win, beside players who are known well."""
_EVIDENCE = Struct("<2b")


class Master:
    """The strongest level. With no memories it plays exactly as `master-1` does."""

    id = "master-2"

    def policy(self, view: View, memories: Sequence[Memory] = ()) -> dict[Action, int]:
        """Weigh the legal actions."""
        known = [_reading(memory) for memory in memories or [b""] * len(view.counts)]
        last, following = known[view.mover - 1], known[(view.mover + 1) % len(known)]
        care = _CARE * (last.trust + following.trust) // (2 * SURE)
        if not care:
            return bot(_BALANCED).policy(view)
        return searching_policy(view, _BALANCED, balanced, [it.profile for it in known], care)

    def learn(self, memory: Memory, decisions: Iterable[tuple[View, Action]]) -> Memory:
        """The memory of a player, after what they did in a round whose cups have been lifted."""
        for view, action in decisions:
            if view.legal_bids():
                memory = _after(memory, view, action)
        return memory


class _Reading(NamedTuple):
    profile: Profile
    evidence: tuple[int, ...] = ()
    """The logarithms of how much better the profile has foreseen the player than each sound one."""

    @property
    def trust(self) -> int:
        lead = min(self.evidence, default=_SOME_EVIDENCE) - _SOME_EVIDENCE
        return clamp(lead * SURE // (_ENOUGH_EVIDENCE - _SOME_EVIDENCE))


def _reading(memory: Memory) -> _Reading:
    if len(memory) < _EVIDENCE.size:
        return _Reading(profile_of(b""))
    return _Reading(profile_of(memory[_EVIDENCE.size :]), _EVIDENCE.unpack_from(memory))


# All the Masters at a table read the same moves.
@lru_cache(128)
def _after(memory: Memory, view: View, action: Action) -> Memory:
    profile, before = _reading(memory)
    foreseen, profile = after_move(profile, view, action)
    by_master = by_hard = chance_of(action, bot(_BALANCED).policy(view))
    if len(view.counts) == MIN_SEATS and CLASSIC.has(view.rules):
        by_hard = chance_of(action, bot(_HARD).policy(view))
    gains = [log(foreseen + _SLIP) - log(chance + _SLIP) for chance in (by_master, by_hard)]
    after = [
        max(-_MOST_EVIDENCE, min(evidence + gain, _MOST_EVIDENCE))
        for evidence, gain in zip(before or (0, 0), gains, strict=True)
    ]
    return _EVIDENCE.pack(*after) + profile.to_memory()
