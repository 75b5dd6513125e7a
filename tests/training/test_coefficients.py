import pytest

pytest.importorskip("numpy")

from tools.training.coefficients import LEVELS, tune


def test_tuning_is_seeded_and_moves_all_but_the_fixed_coefficients():
    level = LEVELS["medium"]
    first, second = tune(level, batches=2, matches=10)
    assert [first, second] == list(tune(level, batches=2, matches=10))
    assert first["bid"] != second["bid"]
    assert set(second["holds"]) == {level.fixed["holds"]}
