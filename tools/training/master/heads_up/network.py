"""The network for two players in floating point, and its critic."""

import numpy as np
import torch
from torch import Tensor

from liarsdice.bots.master import features as f
from liarsdice.bots.master.duel_columns import WIDTH
from liarsdice.bots.master.heads_up import FACE_OUTPUTS, OFFER_OUTPUTS, PARTS, TABLE_OUTPUTS, TRAITS
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.bulk.model import Model, Shape
from tools.training.bulk.rollout import Rival
from tools.training.bulk.rule_tables import SUITS
from tools.training.master.heads_up import cups as c
from tools.training.master.heads_up.cups import MOVES, Answers
from tools.training.master.heads_up.lines import RANGE_COLUMNS, describe_duels

DUEL = Shape(WIDTH, 96, 256, FACE_OUTPUTS, TABLE_OUTPUTS)
CRITIC = Shape(WIDTH + RANGE_COLUMNS, 96, 256, 2 * FACE_OUTPUTS, TABLE_OUTPUTS)


def fresh_model(shape: Shape) -> Model:
    """An untrained network. Its traits start apart, or none of them could ever learn."""
    model = Model(shape)
    with torch.no_grad():
        model.face_out.bias.view(-1, FACE_OUTPUTS)[:, PARTS:].normal_(0.1, 0.2)
    return model


def answers_of(faces: Array, table: Array, count: int, head: int = 0) -> Answers:
    """A model's outputs at its first `count` positions, by offer and by trait."""
    answers = blank_answers(count)
    _copy(faces, table, head, answers, False)
    return answers


def blank_answers(count: int) -> Answers:
    """Zeros, for so many positions."""
    return Answers(
        np.zeros((count, MOVES, OFFER_OUTPUTS), np.float32),
        np.zeros((count, 6, TRAITS, 6), np.float32),
    )


def pass_back(outputs: tuple[Tensor, Tensor], *heads: Answers) -> None:
    """Find a model's gradient from the slopes at its answers."""
    faces, table = (np.zeros(output.shape, np.float32) for output in outputs)
    for head, slopes in enumerate(heads):
        _copy(faces, table, head, slopes, True)
    torch.autograd.backward(outputs, [torch.from_numpy(faces), torch.from_numpy(table)])


@compiled
def _copy(faces: Array, table: Array, head: int, answers: Answers, back: bool) -> None:
    first = head * FACE_OUTPUTS
    for at in range(len(answers.scores)):
        scores, parts = answers.scores[at].ravel(), answers.parts[at].ravel()
        for row in range(f.ROWS):
            outputs = faces[row, at, first:] if row < f.TABLE_ROW else table[at]
            _pair(outputs, scores[row * PARTS : (row + 1) * PARTS], back)
            if row < f.TABLE_ROW:
                _pair(outputs[PARTS:], parts[row * 6 * TRAITS : (row + 1) * 6 * TRAITS], back)


@compiled
def _pair(outputs: Array, answers: Array, back: bool) -> None:
    source, target = (answers, outputs) if back else (outputs, answers)
    for at in range(len(answers)):
        target[at] = source[at]


def duel_rival(network: Model, floor: float) -> Rival:
    """A rival that draws from a network, but no move under `floor` times the likeliest's chance."""

    def moves(tables: Array) -> Array:
        answers = answers_of(*network.outputs(describe_duels(tables)), len(tables))
        offers, logits = duel_logits(tables, answers)
        return _draw_moves(offers, logits, floor)

    return moves


@compiled
def duel_logits(tables: Array, answers: Answers) -> tuple[Array, Array]:
    """The offers at each table, and their logits for the cup that the mover really has."""
    offers = np.zeros((len(tables), f.OFFERS), np.int16)
    logits = np.zeros((len(tables), MOVES), np.float32)
    holds = np.zeros((SUITS, 6, 1), np.float32)
    traits, scores = np.zeros((TRAITS, 1), np.float32), np.zeros((MOVES + 1, 6), np.float32)
    for at, table in enumerate(tables):
        holds[:] = 0
        for suit in range(1, SUITS + 1):
            holds[suit - 1, f.held_of(table, suit)] = 1
        game.list_offers(table, offers[at])
        c.find_traits(table, holds, 1, answers.parts[at], traits)
        c.score_offers(table, offers[at], holds, 1, answers.scores[at], traits, scores)
        for offer in range(MOVES):
            logits[at, offer] = scores[offer, 0] if offers[at, offer] else -1e9
    return offers, logits


@compiled
def _draw_moves(offers: Array, logits: Array, floor: float) -> Array:
    moves = np.zeros(len(offers), np.int16)
    for at in range(len(offers)):
        weights = np.exp(np.maximum(logits[at] - logits[at].max(), -30))
        edges = np.cumsum(weights * (weights >= floor))
        moves[at] = offers[at, np.searchsorted(edges, np.random.random() * edges[-1], "right")]
    return moves
