import re

import pytest

from liarsdice.features.ladder.rating_panel import rating_change, rating_fields
from liarsdice.rating import START, Rating, history, margin
from liarsdice.ui.nodes import html
from liarsdice.ui.templates import Templates
from tests.ui.driver import WORDS, read


def played(duels):
    return history(("otto-1", n % 5 in (0, 1, 3)) for n in range(duels))


def page(ratings):
    return html(Templates(read, WORDS).render("ladder/rating", rating_fields(ratings))[0])


def points(text):
    return [tuple(map(float, point.split(","))) for point in text.split()]


def test_before_any_duel_there_is_no_number_and_no_graph():
    assert "Finish a duel to get a rating" in page([START])
    assert not re.search(r"<svg|\d\d", page([START]))


@pytest.mark.parametrize(
    ("duels", "standing"),
    [
        (1, "A first guess, from one duel."),
        (5, "A first guess, from 5 duels."),
        (20, "Still settling, after 20 duels."),
        (2000, "Settled, after 2000 duels."),
    ],
)
def test_the_panel_says_the_rating_and_how_sure_it_is(duels, standing):
    ratings = played(duels)
    figure, reach = round(ratings[-1].value), margin(ratings[-1])
    shown = page(ratings)
    assert f">{figure}</b>" in shown
    assert standing in shown
    assert f"between {round(figure - reach, -1)} and {round(figure + reach, -1)}." in shown
    assert f'aria-label="Your rating, from 1100 to {figure} ' in shown


@pytest.mark.parametrize("duels", [1, 5, 37, 151, 2000])
def test_the_line_and_the_band_read_true_against_the_axes(duels):
    ratings = played(duels)
    graph = rating_fields(ratings)["rated"]["graph"]
    levels, line, band = graph["levels"], points(graph["line"]), points(graph["band"])
    top, bottom = levels[0]["number"], levels[-1]["number"]

    def rating_at(point):
        return pytest.approx(top - point[1] / 100 * (top - bottom), abs=2)

    assert 3 <= len(levels) <= 7
    assert 1 <= len(graph["ticks"]) <= 5
    assert len(line) <= 151
    assert (line[0][0], line[-1][0]) == (0, 100)
    assert (START.value, ratings[-1].value) == (rating_at(line[0]), rating_at(line[-1]))
    assert ratings[-1].value + margin(ratings[-1]) == rating_at(band[len(line) - 1])
    assert ratings[-1].value - margin(ratings[-1]) == rating_at(band[len(line)])
    for tick in graph["ticks"]:
        assert float(tick["at"]) == pytest.approx(100 * tick["number"] / duels, abs=0.06)


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        ([1210.6], "Your first rating is 1211."),
        ([1200.4, 1211.6], "Your rating rose by 12, to 1212."),
        ([1200, 1190], "Your rating fell by 10, to 1190."),
        ([1200, 1200.2], "Your rating stays at 1200."),
    ],
)
def test_a_duels_change_adds_up_as_shown(values, sentence):
    assert WORDS(rating_change([START, *map(Rating, values)])) == sentence
