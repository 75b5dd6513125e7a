"""Find the habits that do best against a player, one against one: `python -m tools.bots.search`."""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from enum import Enum

import numpy as np

from liarsdice import Rules, bot
from liarsdice.arena import Score, progress
from liarsdice.bots.v2.hard import network_for, weights
from tools.bots.bulk import HABIT, SHAPES, habit_rival, hard_rival, seated, settle_round
from tools.bots.habits import Habit
from tools.bots.pool import Pool, records
from tools.master.compiled import Array, seed_compiled, tune_process
from tools.master.equity import Equity
from tools.master.exploiter import policy_rival
from tools.master.export import model_of, shipped_rival
from tools.master.model import Model
from tools.master.rollout import FIRST_RIVAL, Rival, Rollout

_PLAYER, _HABIT = FIRST_RIVAL, FIRST_RIVAL + 1
_FINALISTS = 20
_RANDOM_SHARE, _FINAL_SHARE = 0.1, 0.15


class Duels:
    """Matches between one player and any habits."""

    def __init__(self, player: Rival, rules: Rules) -> None:
        self._player, self._chances, self._nobody = player, Equity().table(), Model()
        self._tables = np.stack(
            [seated(rules, [_PLAYER, _HABIT]), seated(rules, [_HABIT, _PLAYER])]
        )

    def play(self, habits: Array, chosen: Sequence[int]) -> Array:
        """Whether each chosen habit won a match. They open every other one."""
        tables, won = self._tables[np.arange(len(chosen)) % 2], np.zeros(len(chosen), int)
        tables[:, HABIT], playing = chosen, np.arange(len(chosen))
        while len(tables):
            rollout = Rollout(tables, np.zeros((0, 0)))
            rollout.play_round(self._nobody, [self._player, habit_rival(habits)], self._chances)
            results = settle_round(tables, rollout.calls, _HABIT)
            won[playing] = results > 0
            tables, playing = tables[results == 0], playing[results == 0]
        return won

    def score(self, habit: Habit, matches: int) -> Score:
        """The matches that the player wins against a habit."""
        lost = self.play(records([habit]), [0] * (matches + matches % 2))
        return Score(2, tuple((2 - lost.reshape(-1, 2).sum(1)).tolist()))


def search(
    duels: Duels, matches: int, seed: int, size: int = 1000, steps: int = 150
) -> list[Habit]:
    """The best habits that about so many matches can find, best first."""
    pool = Pool(size, seed)

    def play(chosen: list[int]) -> None:
        np.add.at(pool.won, chosen, duels.play(pool.records, chosen))
        np.add.at(pool.played, chosen, 1)

    play(pool.draw(round(matches * _RANDOM_SHARE), evenly=1))
    for _ in progress(range(steps), steps):
        play(pool.draw(round(matches * (1 - _RANDOM_SHARE - _FINAL_SHARE) / steps)))
        pool.climb()
    finalists = [pool.habits[place] for place in pool.best(_FINALISTS)]
    each = max(round(matches * _FINAL_SHARE / _FINALISTS), 2)
    return sorted(finalists, key=lambda habit: duels.score(habit, each).share)


def spelled(habit: Habit) -> str:
    """The Python for a habit, without its defaults."""
    traits = {
        f.name: value for f in fields(habit) if (value := getattr(habit, f.name)) != f.default
    }
    words = (
        f"{name}={type(value).__name__}.{value.name}"
        if isinstance(value, Enum)
        else f"{name}={value}"
        for name, value in traits.items()
    )
    return f"Habit({', '.join(words)})"


def _quick_copy(bot_id: str, rules: Rules) -> Rival | None:
    """A player's network for duels, in bulk. Master's lacks its end-game tables."""
    if bot_id == "hard-2":
        name = network_for(rules)
        return hard_rival(model_of(weights(name), SHAPES[name]))
    return shipped_rival("duel") if bot_id == "master-1" else None


def main(arguments: list[str] | None = None) -> None:
    """Search, and then print what the real player wins against the best, on new dice."""
    parser = argparse.ArgumentParser(description="Find the habits that beat a computer player.")
    parser.add_argument("player", type=bot, help="a level or an id")
    parser.add_argument("--rules", type=Rules.parse, default=Rules())
    parser.add_argument("--matches", type=int, default=1_000_000, help="to search with")
    parser.add_argument("--show", type=int, default=3, help="how many habits to measure again")
    parser.add_argument("--trial", type=int, default=4000, help="matches to measure each with")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    if min(args.matches, args.trial) < 1000:
        parser.error("a search and a trial each need at least 1,000 matches")
    tune_process()
    seed_compiled(args.seed)
    real = policy_rival(args.player.policy, args.rules, np.random.default_rng(args.seed))
    quick = _quick_copy(args.player.id, args.rules) or real
    found = search(Duels(quick, args.rules), args.matches, args.seed)
    trial = Duels(real, args.rules)
    for habit in found[: args.show]:
        score = trial.score(habit, args.trial)
        print(f"{args.player.id} wins {score} against {spelled(habit)}", flush=True)


if __name__ == "__main__":
    main()
