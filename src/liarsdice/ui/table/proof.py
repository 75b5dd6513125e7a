"""The replay's answer to "Fair?": one die, worked out in steps that anyone can repeat."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import learns, reads_table
from liarsdice.engine import ChainDice, Record, Table, draw
from liarsdice.engine.chains import link_text
from liarsdice.ui.cast import Cast
from liarsdice.ui.words import Say, say


class StepFields(TypedDict):
    step: Say
    codes: list[str]


class ProofFields(TypedDict):
    question: Say
    answer: Say
    goes_on: list[Say]
    steps: list[StepFields]


def proof_fields(record: Record, table: Table, cast: Cast, seat: int) -> ProofFields:
    """For the first die of `seat` in that round, or of the opener if `seat` has none."""
    dice, seat = record.dice, seat if table.counts[seat] else table.order[0]
    text = dice.die_text(table.round_number, seat, 0)
    hashed = text, f"{draw(text):064x}"
    worked = _step(say.table.proof_worked(die=draw(text) % 6 + 1))
    if not isinstance(dice, ChainDice):
        steps = [
            _step(say.table.proof_seed(), dice.seed),
            _step(say.table.proof_formula(), *hashed),
            worked,
        ]
        return {
            "question": say.table.proof_question(),
            "answer": say.table.proof_answer(),
            "goes_on": _goes_on(record, cast),
            "steps": steps,
        }
    steps = []
    if proof := dice.proof(table.round_number, seat):
        example = link_text(proof.number, proof.link)
        steps = [
            _step(say.table.proof_live_commitment(name=cast.name(seat)), proof.commitment),
            _step(say.table.proof_live_link(n=proof.number), proof.link, example),
            _step(say.table.proof_live_mix(), proof.mix_text, proof.mix),
            _step(say.table.proof_live_formula(), *hashed),
            worked,
        ]
    steps.append(_step(say.ui.live_remains()))
    return {
        "question": say.table.proof_live_question(),
        "answer": say.table.proof_live_shared()
        if cast.you is None
        else say.table.proof_live_answer(),
        "goes_on": _goes_on(record, cast),
        "steps": steps,
    }


def _goes_on(record: Record, cast: Cast) -> list[Say]:
    """All that the computer players at this table decide from."""
    bots = {seat: player.bot for seat, player in enumerate(cast.players) if player.bot}
    said = [say.table.proof_handed()] if bots else []
    if any(map(reads_table, bots.values())):
        said.append(say.table.proof_reads())
    if names := tuple(cast.name(seat) for seat in bots if learns(bots[seat])):
        told = say.table.proof_remembers if record.memory else say.table.proof_learns
        said.append(told(n=len(names), names=names))
    return said


def _step(step: Say, *codes: str) -> StepFields:
    return {"step": step, "codes": list(codes)}
