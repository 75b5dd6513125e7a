"""Check the review's figures: `python -m tools.benchmark.review [STEP ...]`."""

from collections.abc import Callable

from tools.benchmark.review.calibration import calibration, slow_players
from tools.benchmark.review.cards import check_cards
from tools.benchmark.review.following import following
from tools.benchmark.review.mistakes import mistakes
from tools.benchmark.review.one_die import one_die
from tools.benchmark.review.readings import calls, cups
from tools.benchmark.review.scores import scores
from tools.training.review.pool import PlayerPool
from tools.training.steps import run_steps

# Fitting draws from even seeds and the checks from odd ones, so they never share dice.
REPORTS: dict[str, Callable[[int], object]] = {
    "following": lambda seed: following(200, seed),
    "mistakes": lambda seed: mistakes(PlayerPool(2 * seed + 1, real=True), 100),
    "calibration": lambda seed: calibration(PlayerPool(2 * seed + 1), 4000, 12),
    "slow-players": lambda seed: slow_players(PlayerPool(2 * seed + 1, real=True), 300),
    "calls": lambda seed: calls(PlayerPool(2 * seed + 1), 600),
    "cups": lambda seed: cups(PlayerPool(2 * seed + 1), 300),
    "cards": lambda seed: check_cards(2000, seed),
    "one-die": lambda seed: one_die(60, seed),
    "scores": lambda seed: scores(120, seed),
}

if __name__ == "__main__":
    run_steps(__doc__, REPORTS)
