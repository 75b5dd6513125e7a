"""A computer seat's moves. They follow from its cup's link, so all can check them at the reveal."""

from __future__ import annotations

from liarsdice.engine import ChainDice, State
from liarsdice.features.live.protocol.position import Position
from liarsdice.games import Player
from liarsdice.play import ComputerSeat
from liarsdice.rules import Action


def computer_action(state: State, players: tuple[Player, ...]) -> Action:
    """What the computer seat whose turn it is must do. `state` knows its cup."""
    seat, dice = state.table.turn, state.dice
    assert seat is not None and isinstance(dice, ChainDice)
    proof = dice.proof(state.table.round_number, seat)
    assert proof
    return ComputerSeat(players[seat].bot, f"{proof.mix}/{proof.link}").answer(state.sight(seat))


def played_fairly(step: Position, following: Position, players: tuple[Player, ...]) -> bool:
    """Whether the computer seats made their own moves, in the round between those two steps."""
    state = step.state._replace(dice=following.record.dice)
    for action in following.record.actions[len(step.record.actions) :]:
        seat = state.table.move(action).seat
        if players[seat].bot and action != computer_action(state, players):
            return False
        state = state._replace(table=state.table.play(action))
    return True
