"""What an altered page might sign, in the hope of undoing a loss or of winning without the dice."""

import random
from collections.abc import Callable
from itertools import pairwise

from liarsdice.features.live.protocol import LiveGame
from liarsdice.features.live.protocol.computers import computer_action
from liarsdice.features.live.protocol.messages import Act, Answer, Play, Vote
from liarsdice.rules import Call

Cheat = Callable[[LiveGame, str, random.Random], list[Play]]


def kept_votes(game: LiveGame, key: str, _: random.Random) -> list[Play]:
    """It joins, and confirms, every vote that the others have given up in an earlier round."""
    messages: list[Play] = []
    for motion in game.line.motions:
        step, seats = motion.step, tuple(sorted(map(game.keys.index, motion.against)))
        if step.number < game.now.number and motion.withdrawn and key not in motion.against:
            vote = Vote(game.id, step.id, step.number, motion.moves, seats)
            messages += [vote, Answer(*vote, True)]
    return messages


def late_resignation(game: LiveGame, key: str, _: random.Random) -> list[Play]:
    """Once it is out, it resigns in every round that it played."""
    played = [step for step in game.line.steps if key in step.holders]
    seats = (game.keys.index(key),)
    votes: list[Play] = [Vote(game.id, step.id, step.number, 0, seats) for step in played]
    return [] if key in game.now.holders else votes


def claim(game: LiveGame, key: str, _: random.Random) -> list[Play]:
    """With two left, it votes the other out and confirms that."""
    now = game.now
    if len(now.holders) != 2 or key not in now.holders:
        return []
    (other,) = now.holders - {key}
    moves = len(now.state.table.moves)
    vote = Vote(game.id, now.step, now.number, moves, (game.keys.index(other),))
    return [vote, Answer(*vote, True)]


def second_thought(game: LiveGame, key: str, _: random.Random) -> list[Play]:
    """It calls where it had bid, once the next player has answered."""
    position, moves = game.line.steps[-1], game.now.state.table.moves
    for move, reply in pairwise(moves if game.running else ()):
        calls = position.state.table.now.legal_calls()
        if game.keys[move.seat] == key != game.keys[reply.seat] and Call.LIAR in calls:
            return [Act(game.id, position.id, Call.LIAR, position.number, ())]
        position = position.after(move.action)
    return []


def forced_computer(game: LiveGame, _: str, chance: random.Random) -> list[Play]:
    """It chooses a computer player's move."""
    if not (game.computer_turn and game.state):
        return []
    now, own = game.state.table.now, computer_action(game.state, game.players)
    others = [action for action in (*now.legal_calls(), *now.legal_bids()) if action != own]
    return game.move(chance.choice(others)) if others else []


CHEATS: dict[str, Cheat] = {
    "kept votes": kept_votes,
    "late resignations": late_resignation,
    "claims": claim,
    "second thoughts": second_thought,
    "forced computer moves": forced_computer,
}
