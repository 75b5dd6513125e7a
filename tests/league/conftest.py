import pytest

from liarsdice.ui.grading import ReviewCache

_reviews = {}


@pytest.fixture
def each_game_reviewed_once(monkeypatch):
    real = ReviewCache.review

    def review(cache, record, *seat):
        if record not in _reviews:
            _reviews[record] = yield from real(cache, record, *seat)
        return _reviews[record]

    monkeypatch.setattr(ReviewCache, "review", review)
