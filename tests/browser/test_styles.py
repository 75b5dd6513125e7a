"""What the style sheets owe to a browser that lacks a selector, and to eyes in either theme."""

import re

import pytest

from tests.browser.player import NOON, PHONE, preload, visit_at
from tests.browser.scenes import tour
from tests.ui.driver import plan
from tools.build.styles import feature_styles, first_styles, later_styles

# The contrast of a day's edge with its inside and with the page, and the edge's style.
EDGE = """day => {
    const tile = getComputedStyle(day, "::before");
    const {borderTopColor: edge, borderTopStyle, backgroundColor} = tile;
    const page = getComputedStyle(document.documentElement).backgroundColor;
    const inside = backgroundColor.endsWith(", 0)") ? page : backgroundColor;
    const light = colour => colour.match(/\\d+/g).slice(0, 3).reduce(
        (sum, value, n) => sum + [0.2126, 0.7152, 0.0722][n] * (value / 255) ** 2.2, 0.05);
    const contrast = other => Math.exp(Math.abs(Math.log(light(edge) / light(other))));
    return [Math.min(contrast(inside), contrast(page)), borderTopStyle];
}"""


def all_styles():
    return first_styles(str) + later_styles(str) + "".join(map(feature_styles, plan().needs))


def test_no_selector_has_every_new_element_restyle_its_siblings():
    assert not re.findall(r"\*\s*[+~]\s*\*", all_styles())


def test_only_the_two_properties_that_a_language_may_set_name_a_face():
    naming = re.findall(r"([\w-]+):[^;{}]*(?:serif|system-ui)", all_styles())
    assert set(naming) == {"--display", "--text"}


@pytest.mark.parametrize("newer", [":has(", "::-webkit-", "::-moz-"])
def test_a_selector_that_a_browser_may_not_know_takes_no_other_with_it(newer):
    lists = re.findall(r"([^{}]+)\{", all_styles())
    assert len(lists) > 100
    for selectors in (re.split(r",(?![^(]*\))", text) for text in lists):
        assert len({newer in selector for selector in selectors}) == 1, selectors


def test_late_and_begun_days_stand_out_in_both_themes(visit):
    page = visit_at(visit, NOON, "#calendar", init_script=preload(tour()[0]), **PHONE)
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        late, begun = (
            [day.evaluate(EDGE) for day in page.get_by_role("link", name=words).all()]
            for words in ("played late", "under way")
        )
        assert (len(late), len(begun)) == (2, 1)
        assert min(contrast for contrast, _ in late + begun) >= 3
        assert {style for _, style in late} == {"dashed"} != {style for _, style in begun}
