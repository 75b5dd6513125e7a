"""The replay's answer to "Fair?": one die, worked out in steps that anyone can repeat."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import learns, reads_table
from liarsdice.engine import ChainDice, Record, Table, draw
from liarsdice.engine.chains import link_text
from liarsdice.ui.cast import Cast
from liarsdice.ui.words import Say


class CodeFields(TypedDict):
    code: str


class StepFields(TypedDict):
    step: Say
    codes: list[CodeFields]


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
    worked = _step(Say("proof.worked", die=draw(text) % 6 + 1))
    if not isinstance(dice, ChainDice):
        steps = [_step(Say("proof.seed"), dice.seed), _step(Say("proof.formula"), *hashed), worked]
        return {
            "question": Say("proof.question"),
            "answer": Say("proof.answer"),
            "goes_on": _goes_on(record, cast),
            "steps": steps,
        }
    steps = []
    if proof := dice.proof(table.round_number, seat):
        example = link_text(proof.number, proof.link)
        steps = [
            _step(cast.say("proof.live.commitment", seat), proof.commitment),
            _step(Say("proof.live.link", n=proof.number), proof.link, example),
            _step(Say("proof.live.mix"), proof.mix_text, proof.mix),
            _step(Say("proof.live.formula"), *hashed),
            worked,
        ]
    steps.append(_step(Say("live.remains")))
    return {
        "question": Say("proof.live.question"),
        "answer": Say("proof.live.shared" if cast.you is None else "proof.live.answer"),
        "goes_on": _goes_on(record, cast),
        "steps": steps,
    }


def _goes_on(record: Record, cast: Cast) -> list[Say]:
    """All that the computer players at this table decide from."""
    bots = {seat: player.bot for seat, player in enumerate(cast.players) if player.bot}
    said = [Say("proof.handed")] if bots else []
    if any(map(reads_table, bots.values())):
        said.append(Say("proof.reads"))
    if names := tuple(cast.name(seat) for seat in bots if learns(bots[seat])):
        key = "proof.remembers" if record.memory else "proof.learns"
        said.append(Say(key, n=len(names), names=names))
    return said


def _step(step: Say, *codes: str) -> StepFields:
    return {"step": step, "codes": [{"code": code} for code in codes]}
