"""Playing with no server, installing, and moving from one release to the next."""

import json
import re
import struct
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import GAME, bid_once, expect_body, files_for, path_of, stored
from tools.browsers import page_player
from tools.build import archives
from tools.build.assemble import build_site

CHECK_FOR_UPDATE = "navigator.serviceWorker.ready.then((it) => it.update()).then(() => null)"
UPDATE_FAILS = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const failed = new Promise((resolve) => registration.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker.addEventListener("statechange", () => resolve(worker.state === "redundant"));
  }));
  await registration.update();
  return failed;
}"""


@pytest.fixture(scope="module")
def next_release():
    """The site with different Python in the game's two archives, on the same runtime."""
    pack = archives.pack

    def marked(files):
        ours = any(path.startswith("liarsdice/") for path in files)
        return pack({**files, "liarsdice/next": b""} if ours else files)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archives, "pack", marked)
        return build_site()


def first_visit(visit, host, address=""):
    page = visit(address, origin=host.url, service_workers="allow")
    expect_body(page, "offline", "ready")
    return page


def expect_running(page, host, files):
    """The page is this release's, and so is every file that it has loaded."""
    expect_body(page, "offline", "ready")
    urls = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    used = {url.removeprefix(host.url) for url in urls}
    assert {path_of(files, "game-*"), path_of(files, "players-*")} <= used <= files.keys()


def test_one_visit_downloads_each_file_once_and_then_needs_no_server(visit, host):
    page = first_visit(visit, host)
    counts = Counter(path for path, _ in host.requests)
    del counts["index.html"]  # Asked for at two addresses, because of ?pace.
    del counts["service-worker.js"]  # Browsers check it for updates when they please.
    assert counts == Counter(files_for(host.files, "en"))

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.close()
    page = visit(
        "index.html?pace=instant#play/dudo/master", pace=None, origin=host.url, context=page.context
    )
    page.evaluate(page_player())
    page.goto(f"{host.url}?pace=instant#daily")
    assert "Liar" in page.evaluate(page_player())


def test_an_update_waits_for_the_player_and_brings_only_what_changed(
    visit, host, release, next_release
):
    page = first_visit(visit, host, GAME)
    others = ["another site", "liarsdice /games/dice/beta/ 0"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", others)
    page.evaluate("globalThis.sameDocument = true")
    host.files = dict(next_release)
    host.requests.clear()
    page.evaluate(CHECK_FOR_UPDATE)
    expect_body(page, "update", "ready")
    changed = {path for path in next_release if next_release[path] != release.get(path)}
    needed = {"index.html", "service-worker.js", *files_for(next_release, "en")}
    assert {path for path, _ in host.requests} == changed & needed

    saved = bid_once(page)
    assert page.evaluate("sameDocument")
    expect_running(page, host, release)

    page.evaluate("location.hash = ''")
    with page.expect_event("load"):
        page.locator("[data-loader=update]").click()
    expect_running(page, host, next_release)
    assert stored(page) == saved
    expect(page.locator("[data-loader=update]")).to_be_hidden()
    names = page.evaluate("caches.keys()")
    assert names[:-1] == others
    assert names[-1].split()[-1].encode() in next_release["index.html"]


def test_a_new_release_does_not_show_the_last_ones_placeholder(visit, host, next_release):
    page = visit(GAME, origin=host.url)
    page.context.route("**/library-*", lambda route: None)  # No cache, and Python never comes.
    page.reload()
    expect(page.locator("#placeholder")).to_be_visible()
    host.files |= next_release  # The open page may still be fetching the old files.
    page.reload()
    expect(page.locator("#root")).to_be_visible()


def test_the_next_visit_takes_the_update_and_leaves_an_open_game_alone(
    visit, host, release, next_release
):
    playing = first_visit(visit, host, GAME)
    playing.evaluate("globalThis.sameDocument = true")
    host.files = dict(next_release)
    playing.evaluate(CHECK_FOR_UPDATE)
    expect_body(playing, "update", "ready")
    host.stop()

    later = visit(origin=host.url, context=playing.context)
    expect_running(later, host, next_release)
    playing.evaluate(page_player())
    assert playing.evaluate("sameDocument")
    expect_running(playing, host, release)


@pytest.mark.parametrize("behind", ["players-*", "index.html"])
def test_a_half_finished_update_leaves_the_old_release_working(
    visit, host, release, next_release, behind
):
    page = first_visit(visit, host)
    host.files = next_release | {path_of(next_release, behind): release[path_of(release, behind)]}
    assert page.evaluate(UPDATE_FAILS)
    host.stop()
    page.reload()
    expect_running(page, host, release)
    assert page.locator("body").get_attribute("data-update") is None


def test_an_update_whose_script_the_host_rewrote_is_not_taken(visit, host, release, next_release):
    page = first_visit(visit, host)
    rewritten = next_release["index.html"].replace(b"<script>", b"<script> ")
    host.files = next_release | {"index.html": rewritten}
    assert page.evaluate(UPDATE_FAILS)
    page.reload()
    expect_running(page, host, release)


def test_a_host_may_change_the_icons_and_add_to_the_page(visit, host, release):
    visit.expect_errors("404")
    for path in release:
        if path.endswith((".png", ".svg", ".webmanifest", "index.html")):
            host.files[path] += b"\n"
    icon = path_of(release, "icon-192-*")
    host.types[icon] = "image/webp"
    del host.files[path_of(release, "maskable-*")]
    page = first_visit(visit, host)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_body(page, "phase", "menu")
    kept_type = "(path) => fetch(path).then((it) => it.headers.get('Content-Type'))"
    assert page.evaluate(kept_type, icon) == "image/webp"


def test_files_that_the_browser_threw_out_are_fetched_again(visit, host, release):
    page = first_visit(visit, host)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    expect_running(page, host, release)
    kept = page.evaluate(
        "caches.keys().then(async ([it]) => (await (await caches.open(it)).keys()).length)"
    )
    assert kept == len({"./", *files_for(release, "en")})


def test_the_manifest_makes_an_installable_app(visit, host, release):
    page = visit(origin=host.url)
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    assert parsed["manifest"]["startUrl"] == parsed["manifest"]["scope"] == host.url
    manifest = json.loads(parsed["data"])
    assert [shortcut["url"] for shortcut in manifest["shortcuts"]] == ["./#daily"]
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*manifest["icons"], {"src": apple, "sizes": "180x180"}]:
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", release[icon["src"]][16:24]))


def test_from_disk_the_page_points_to_the_one_file_edition_which_plays(visit, site):
    page = visit("index.html#daily", pace=None, origin=f"{site.as_uri()}/", offline=True)
    page.get_by_role("link", name="Open liarsdice.html").click()
    expect_body(page, "phase", re.compile("your-turn|waiting"))
    assert "/liarsdice.html#daily" in page.url


def test_the_one_file_edition_needs_nothing_beside_it(visit, release, tmp_path):
    (tmp_path / "game.html").write_bytes(release["liarsdice.html"])
    address = "game.html?pace=instant#play/wild-ones/master"
    page = visit(address, pace=None, origin=f"{tmp_path.as_uri()}/", offline=True)
    page.evaluate(page_player())
    # The last thing that a result stores.
    page.wait_for_function("() => JSON.stringify(localStorage).includes('game-findings')")
    saved = stored(page)
    page.reload()
    visit.wait(page)
    assert stored(page) == saved != {}
