"""The real learners, where `test_regulars.py` has a stand-in."""

from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice.formats import FormatError, Link, Purpose, read_link, write_link
from liarsdice.play import check_link
from liarsdice.rules import Rules
from tests.play.devices import Device, play

FIXTURE = Path(__file__).parents[1] / "saves/fixtures/v1-regulars/zora.txt"


def test_a_released_link_against_zora_checks_out_only_with_its_memory():
    link = read_link(FIXTURE.read_text("utf-8").strip())
    list(check_link(link))
    with pytest.raises(FormatError):
        list(check_link(link._replace(record=replace(link.record, memory=b""))))


def test_the_same_three_duels_give_that_link_again():
    device = Device()
    *_, last = (play(device.ladder("zora", Rules())).close() for _ in range(3))
    link = Link(Purpose.CHALLENGE, last.players, last.record)
    assert write_link(link) == FIXTURE.read_text("utf-8").strip()
