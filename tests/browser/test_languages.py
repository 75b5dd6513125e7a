"""The built site in other languages."""

import json

import pytest
from playwright.sync_api import expect

from liarsdice.formats.headings import daily_number
from liarsdice.ui.words import ENGLISH, Words, say
from tests.browser.hosting import expect_body, files_for, path_of
from tests.browser.languages import drawings, laid_out
from tests.browser.player import NOON, go, play_out, preload, stored, visit_at
from tests.browser.test_daily import played
from tests.ui.driver import TODAY, WORDS, read
from tools.build.words import languages

TRANSLATIONS = [tag for tag in languages() if tag != ENGLISH]
pytestmark = pytest.mark.skipif(not TRANSLATIONS, reason="there is only English")
TAG = next(iter(TRANSLATIONS), ENGLISH)
OWN = Words(read, TAG)
NOTE_FONTS = """;self.drawn = {};
const pens = CanvasRenderingContext2D.prototype, fill = pens.fillText;
pens.fillText = function (text, ...place) {
    drawn[text] = this.font;
    fill.call(this, text, ...place);
}"""


def speaking(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{value: {json.dumps(tags)}}})"


def expect_language(page, words, title=None):
    expect(page.locator("html")).to_have_attribute("lang", words.language)
    expect(page.locator("#heading")).to_have_text(words(title or say.home.title()))


def test_every_scene_fits_a_phone_in_every_language(visit):
    page = visit.new_context().new_page()
    found = [
        f"{tag}: {name}, text at {text} px: {fault}"
        for tag, drawn in drawings(TRANSLATIONS).items()
        for name, text, faults in laid_out(page, tag, drawn)
        for fault in faults
    ]
    assert not found, "\n".join(found)


def test_the_first_language_that_we_have_is_chosen(visit, host):
    host.hold(path_of(host.files, "*.wasm"))
    for query, tags, chosen in [
        *(("", ("xx-YY", f"{tag}-Hant-TW", "en"), tag) for tag in TRANSLATIONS),
        ("", ("en-NZ", TAG), ENGLISH),
        ("", ("constructor",), ENGLISH),
        (f"?lang={TAG.upper()}", ("en",), TAG),
        ("?lang=xx", (TAG,), TAG),
    ]:
        page = visit(query, pace=None, origin=host.url, init_script=speaking(*tags), wait=False)
        expect_language(page, Words(read, chosen))
        page.close()


def test_no_english_shows_before_python_nor_when_it_fails(visit, host):
    visit.expect_errors("404", "did not load")
    host.hold(path_of(host.files, f"page-{TAG}-*"))
    del host.files[path_of(host.files, f"words-{TAG}-*")]
    page = visit(origin=host.url, init_script=speaking(TAG), wait=False)
    page.wait_for_function("() => document.readyState !== 'loading'")
    assert (page.locator("body").inner_text().strip(), page.title()) == ("", "")
    host.release_all()
    expect(page.locator("#failure h2")).to_have_text(OWN(say.page.download_title()))
    expect_language(page, OWN)
    assert page.title() == OWN(say.page.name())
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["data"]
    assert (json.loads(manifest)["lang"], json.loads(manifest)["name"]) == (TAG, page.title())


def test_a_failure_that_comes_before_its_words_still_takes_the_focus(visit, site):
    page = visit(f"index.html?lang={TAG}", pace=None, origin=f"{site.as_uri()}/")
    expect(page.get_by_role("link", name=OWN(say.page.open_file()))).to_be_focused()


def test_a_player_gets_only_their_language_and_keeps_it_offline(visit, host):
    visit.expect_errors("ERR_FAILED", "ERR_CONNECTION_REFUSED")
    page = visit(origin=host.url, init_script=speaking(TAG), service_workers="allow")
    expect_body(page, "offline", "ready")
    asked = {path for path, _ in host.requests}
    assert asked - {"index.html", "service-worker.js"} == files_for(host.files, TAG)

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    go(page, "settings")
    page.select_option("#language", ENGLISH)
    expect(page.locator("main")).to_contain_text(OWN(say.settings.language_failed()))
    expect(page.locator("#language")).to_have_value(TAG)
    assert stored(page) == {}
    page.goto(f"{host.url}?pace=instant#daily")
    page.reload()
    play_out(page)
    expect(page.locator("html")).to_have_attribute("lang", TAG)


def test_a_choice_takes_effect_in_place_and_outlasts_the_address_and_the_host(visit, host):
    page = visit("?lang=en#settings", pace=None, origin=host.url, service_workers="allow")
    expect_body(page, "offline", "ready")
    page.evaluate("delete document.body.dataset.offline")
    page.select_option("#language", TAG)
    expect_language(page, OWN, say.ui.settings_title())
    expect(page.locator("main")).to_contain_text(OWN(say.settings.language_by_model()))
    assert page.url == f"{host.url}#settings"
    expect_body(page, "offline", "ready")

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_language(page, OWN, say.ui.settings_title())
    page.select_option("#language", ENGLISH)
    expect_language(page, WORDS, say.ui.settings_title())
    assert stored(page) == {"liarsdice-language": ENGLISH}


def test_a_choice_outlasts_going_back_to_an_address_that_named_another(visit):
    page = visit(f"?lang={TAG}", pace=None)
    go(page, "settings")
    page.select_option("#language", ENGLISH)
    expect_language(page, WORDS, say.ui.settings_title())
    page.go_back()
    expect_language(page, WORDS)
    assert "lang" not in page.url


def test_after_a_first_visit_in_another_language_the_players_own_works_offline(visit, host):
    page = visit(f"?lang={TAG}", pace=None, origin=host.url, service_workers="allow")
    expect_body(page, "offline", "ready")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url)
    visit.wait(page)
    assert page.get_attribute("body", "data-phase") == "menu"
    expect_language(page, WORDS)


def test_the_picture_is_drawn_in_the_faces_that_its_language_names(visit):
    script = preload(played(TODAY)) + speaking("zh-CN") + NOTE_FONTS
    page = visit_at(visit, NOON, "#daily", init_script=script)
    words = Words(read, "zh")
    page.get_by_label(words(say.game.send_form())).select_option("picture")
    fonts = page.evaluate("drawn")
    assert words(say.game.card_title(daily=str(daily_number(TODAY)))) in fonts
    assert [font for font in fonts.values() if "PingFang SC" not in font] == []


def test_the_one_file_edition_has_them_all(visit, site):
    address = f"liarsdice.html?lang={TAG}#settings"
    page = visit(address, pace=None, origin=f"{site.as_uri()}/", offline=True)
    expect_language(page, OWN, say.ui.settings_title())
    for tag in (ENGLISH, *TRANSLATIONS):
        page.select_option("#language", tag)
        expect_language(page, Words(read, tag), say.ui.settings_title())
