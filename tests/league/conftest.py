import pytest

from liarsdice.features.league import figures
from liarsdice.ui.grading import ReviewCache

_reviews, _replays = {}, {}


@pytest.fixture
def each_game_reviewed_once(monkeypatch):
    """And replayed once, as every phone would come to the same."""
    real, real_replay = ReviewCache.review, figures.replay_daily

    def replay(*game):
        if game not in _replays:
            _replays[game] = yield from real_replay(*game)
        return _replays[game]

    def review(cache, record, *seat):
        if record not in _reviews:
            _reviews[record] = yield from real(cache, record, *seat)
        return _reviews[record]

    monkeypatch.setattr(ReviewCache, "review", review)
    monkeypatch.setattr(figures, "replay_daily", replay)
