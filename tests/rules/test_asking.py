"""Whatever decides a move asks the `View` what is allowed. Ruff keeps it from the options."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src/liarsdice"


@pytest.mark.parametrize("package", ["bots", "review"])
def test_no_player_builds_a_round_or_reads_the_settings_to_discover_an_option(package):
    sources = {path: path.read_text("utf-8") for path in (SOURCE / package).rglob("*.py")}
    assert sources
    assert [p for p, text in sources.items() if re.search(r"\bRound\(|\.settings\(", text)] == []
