"""Whatever goes wrong, the player gets plain words and, where it can help, a retry."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import GAME, bid_once, button, expect_body, path_of, stored

STRICTLY_TYPED = ["runtime-*", "styles-*"]
BINARIES = ["*.wasm", "library-*", "game-*"]
PYTHON = "async (code) => (await liarsdiceInterpreter.loadPyodide()).runPython(code) && null"


def missing(host, path):
    del host.files[path]


def cut_short(host, path):
    host.files[path] = host.files[path][: len(host.files[path]) // 3]


def wrongly_typed(host, path):
    host.types[path] = "text/html"


def expect_panel(page, title):
    expect_body(page, "phase", "failed")
    expect(page.get_by_role("alertdialog", name=title)).to_be_visible()
    expect(page.locator("#boot")).to_be_hidden()
    assert "Traceback" not in page.locator("body").inner_text()


@pytest.mark.parametrize(
    ("fault", "patterns"),
    [
        (missing, STRICTLY_TYPED + BINARIES),
        (cut_short, STRICTLY_TYPED + BINARIES),
        (wrongly_typed, STRICTLY_TYPED),
    ],
    ids=["missing", "cut-short", "wrongly-typed"],
)
def test_each_bad_boot_file_gets_a_message(visit, host, release, fault, patterns):
    visit.expect_errors(".")
    for pattern in patterns:
        host.files, host.types = dict(release), {}
        path = path_of(release, pattern)
        # The message must not wait for the interpreter, which only the game's archive follows.
        if pattern not in ("*.wasm", "game-*"):
            host.hold(path_of(release, "*.wasm"))
        fault(host, path)
        page = visit(origin=host.url)
        expect_panel(page, "The game did not load")
        page.context.close()
        host.release_all()


@pytest.mark.parametrize(
    ("pattern", "retry"),
    [
        ("runtime-*", lambda page: page.keyboard.press("Enter")),
        ("runtime-*", lambda page: page.reload()),
        ("game-*", lambda page: page.reload()),
    ],
    ids=["script-button", "script-reload", "archive-reload"],
)
def test_a_retry_gets_past_a_bad_copy_in_the_browsers_cache(visit, host, release, pattern, retry):
    visit.expect_errors(".")
    cut_short(host, path_of(release, pattern))
    page = visit(GAME, origin=host.url)
    expect_panel(page, "The game did not load")
    host.files = dict(release)
    retry(page)
    expect_body(page, "phase", "your-turn")


def test_every_file_may_fail_once(visit, host, release):
    visit.expect_errors("503")
    host.fail_once = {path_of(release, pattern) for pattern in STRICTLY_TYPED + BINARIES}
    expect_body(visit(GAME, origin=host.url), "phase", "your-turn")
    assert not host.fail_once


def test_a_runtime_of_the_right_size_but_damaged_gets_a_message(visit, host):
    visit.expect_errors("CompileError")
    path = path_of(host.files, "*.wasm")
    host.files[path] = bytes(len(host.files[path]))
    expect_panel(visit(origin=host.url), "The game did not load")


def test_binaries_load_whatever_their_type(visit, host):
    for pattern in BINARIES:
        wrongly_typed(host, path_of(host.files, pattern))
    expect_body(visit(origin=host.url), "phase", "menu")


def expect_notice_and_rules(page, words):
    """One notice with `words`, no sign of loading, and the rules to read."""
    expect(page.get_by_role("alert")).to_contain_text(words, use_inner_text=True)
    expect(page.get_by_role("alert").get_by_role("heading")).to_have_count(1)
    expect(page.get_by_text("Loading the game")).to_be_hidden()
    page.get_by_role("link", name="Read the rules").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete globalThis.WebAssembly", "WebAssembly is turned off"),
        ("delete globalThis.DecompressionStream", "Safari 16.4"),
        ("CSS.supports = (...words) => !words.join().includes(':has')", "Firefox 121"),
        ("CSS.supports = (...words) => !words.join().includes('dvh')", "Chrome 112"),
        ("delete globalThis.CSS", "too old"),
    ],
)
def test_a_browser_that_cannot_play_is_told_why_and_shown_the_rules(visit, host, lack, words):
    page = visit(GAME, origin=host.url, init_script=lack)
    expect_notice_and_rules(page, words)
    assert [path for path, _ in host.requests if path.endswith((".wasm", ".js", ".bin"))] == []
    assert page.locator(":is(a, button, input):visible").all_inner_texts() == ["Read the rules"]


def test_without_javascript_there_is_a_message(visit):
    expect_notice_and_rules(visit(wait=False, java_script_enabled=False), "needs JavaScript")


@pytest.mark.parametrize(
    "tags", [[b"<script>"], [b"<script>", b"<style>"]], ids=["scripts", "styles-too"]
)
def test_a_page_whose_host_rewrote_it_says_so(visit, host, tags):
    visit.expect_errors("Content Security Policy")
    for tag in tags:
        host.files["index.html"] = host.files["index.html"].replace(tag, tag + b" ")
    expect_notice_and_rules(visit(origin=host.url, wait=False), "changed on its way")


def test_a_page_whose_loader_alone_was_rewritten_says_so(visit, host):
    visit.expect_errors("Content Security Policy")
    host.files["index.html"] = b"<script> ".join(host.files["index.html"].rsplit(b"<script>", 1))
    expect_notice_and_rules(visit(origin=host.url), "changed on its way")


@pytest.mark.parametrize(
    "action",
    ["1 / 0", "__import__('os').abort()"],
    ids=["an-exception", "the-runtime-dying"],
)
def test_a_retry_resumes_the_game_after_a_crash(visit, action):
    visit.expect_errors(".")
    page = visit(GAME)
    saved = bid_once(page)
    phase = page.locator("body").get_attribute("data-phase")
    page.evaluate(
        PYTHON,
        "import js, pyodide.ffi\n"
        f"js.addEventListener('crash', pyodide.ffi.create_proxy(lambda _: {action}))",
    )
    page.evaluate("dispatchEvent(new Event('crash'))")
    expect_panel(page, "Something went wrong")

    page.keyboard.press("l")
    button(page, "Try again").click()
    expect_body(page, "phase", phase)
    assert stored(page) == saved


def test_the_menu_is_a_way_out_of_a_game_that_crashes(visit):
    visit.expect_errors("ValueError: on purpose")
    page = visit(GAME)
    page.evaluate(
        PYTHON, "from liarsdice.browser import loader\nloader.fail(ValueError('on purpose'))"
    )
    expect_panel(page, "Something went wrong")
    button(page, "Go to the menu").click()
    expect_body(page, "phase", "menu")


def test_a_bundle_is_asked_for_again_after_a_failure(visit, host, release):
    visit.expect_errors("404")
    load = """async () => {
      const python = await liarsdiceInterpreter.loadPyodide();
      const loader = python.pyimport("liarsdice.browser.loader");
      return new Promise((done) => loader.load("coach", done));
    }"""
    missing(host, path_of(release, "players-*"))
    page = visit(origin=host.url)
    assert page.evaluate(load) is False
    host.files = dict(release)
    assert page.evaluate(load) is True
    page.evaluate(PYTHON, "import liarsdice.review, liarsdice.bots.master")
