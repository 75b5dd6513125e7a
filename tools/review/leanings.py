"""How each level's Liar! differs from the network's: fitting that, and checking it."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from liarsdice.arena import progress, turns
from liarsdice.bots import LEVELS, bot
from liarsdice.engine import Match
from liarsdice.review.duel import infer_die
from liarsdice.review.forecast import TOO_HIGH, VERDICTS, Forecast
from liarsdice.review.outlook import outlook
from liarsdice.review.replies import LEANING_RULES, logits
from liarsdice.review.values import value_actions
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Bid, Call, View
from tools.master import game
from tools.review.calibration import Band, print_tenths, tenths
from tools.review.trials import some_raise

_RAISES = 4


class Answer(NamedTuple):
    """A raise, and the chance that the next player calls it, given their real dice."""

    match: int
    view: View
    bid: Bid
    forecast: Forecast
    called: float
    failed: float
    """The same if the bid is false, and otherwise 0."""


def answers(bot_id: str, matches: int, seed: int) -> Iterator[Answer]:
    """Raises tried from a seat that any level may take, against a table of one computer player."""
    opponent, stand_ins = bot(bot_id).policy, [bot(level).policy for level in LEVELS]
    for number in progress(range(matches), matches):
        random = Random(name := f"leanings-{seed}-{bot_id}-{number}")
        players = [
            random.choice(stand_ins),
            *[opponent] * (random.randint(MIN_SEATS, MAX_SEATS) - 1),
        ]
        match = Match.start(LEANING_RULES, len(players), name)
        for seat, view, action, after in turns(match, players):
            if seat == 0 and view.legal_bids():
                forecasts, usual = value_actions(view).forecasts, game.move_of(action)
                for _ in range(_RAISES):
                    bid = some_raise(view, usual, random.random(), random.random())
                    raised = match.table.play(bid)
                    weights = opponent(raised.view(match.hands[raised.order[raised.now.mover]]))
                    called = weights.get(Call.LIAR, 0) / sum(weights.values())
                    false = view.ones.count(chain(*match.hands), bid.face) < bid.quantity
                    yield Answer(number, view, bid, forecasts[bid], called, called * false)
            match = after
            if not match.counts[0]:
                break


def fit_leaning(bot_id: str, matches: int, seed: int) -> tuple[float, ...]:
    """An entry for `LEANINGS`, by least squares on the two figures that a card makes from it.

    Likelihood would spend the factor on the many raises whose answer is all but certain.
    """
    rows = [
        (logits(a.view, a.bid)[: len(VERDICTS)], a.forecast.odds, a.called, a.failed)
        for a in answers(bot_id, matches, seed)
        if a.view.raises(a.bid) and not infer_die(a.view)
    ]
    plain, odds, called, failed = map(torch.tensor, zip(*rows, strict=True))
    leaning = torch.tensor([1.0, *[0.0] * len(VERDICTS)], requires_grad=True)
    optimiser = torch.optim.LBFGS([leaning], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimiser.zero_grad()
        calls = odds * torch.sigmoid(leaning[0] * plain + leaning[1:])
        error = ((calls.sum(1) - called) ** 2 + (calls[:, TOO_HIGH] - failed) ** 2).mean()
        torch.autograd.backward(error)
        return error.item()

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return tuple(round(number, 2) for number in leaning.tolist())


def levels(matches: int, seed: int) -> None:
    """Print how often each level calls a raise, less the forecast that knows who they are."""
    figures: dict[str, dict[str, list[Band]]] = {"Called": {}, "Costs a die": {}}
    for level, bot_id in LEVELS.items():
        found = np.array([_compared(each, bot_id) for each in answers(bot_id, matches, seed)]).T
        match, called, came, fails, failed = found
        sharing = np.ones(len(match)), match
        figures["Called"][level.title()] = tenths(called, came, *sharing)
        figures["Costs a die"][level.title()] = tenths(fails, failed, *sharing)
    for figure, columns in figures.items():
        print(f"\n{figure}")
        print_tenths(columns)


def _compared(answer: Answer, bot_id: str) -> tuple[float | None, ...]:
    said = outlook(answer.view, answer.bid, answer.forecast, bot_id)
    return answer.match, said.called, answer.called, said.fails, answer.failed
