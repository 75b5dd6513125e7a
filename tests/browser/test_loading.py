"""The first screen, the order of downloads, and the page's policy."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import GAME, bid_once, button, expect_body, path_of
from tools.build.bundles import SHARED, Plan, page_sources
from tools.static_host import compressed

LAYOUT_SHIFTS = """
globalThis.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap((it) =>
  it.sources.map(({ node }) => node?.textContent))))
  .observe({ type: "layout-shift" });
"""
BUNDLES = list(Plan(page_sources()).needs)


def hold(host, pattern):
    host.hold(path_of(host.files, pattern))


def test_a_choice_made_while_loading_starts_when_ready(visit, host):
    hold(host, "*.wasm")
    page = visit(origin=host.url, wait=False)
    page.locator('a[href^="#daily"]').first.click()
    expect(page.locator("#boot")).to_contain_text("in a moment")
    expect(page.get_by_role("progressbar", name="Opening")).to_be_visible()
    assert page.locator("#boot-progress").evaluate("(bar) => bar.position") < 0.5
    expect_body(page, "phase", "loading")

    host.release_all()
    expect_body(page, "phase", re.compile("your-turn|reveal"))
    expect(page.locator("#boot")).to_be_hidden()


def test_nothing_jumps_when_python_arrives(visit, host):
    hold(host, "*.wasm")
    page = visit(origin=host.url, wait=False, viewport={"width": 390, "height": 844})
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    page.evaluate(LAYOUT_SHIFTS + "null")

    host.release_all()
    expect_body(page, "phase", "menu")
    page.evaluate(
        "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
    )
    assert page.evaluate("shifts") == []


def test_a_slow_connection_is_not_a_failure(visit, host):
    hold(host, "*.wasm")
    context = visit.new_context()
    context.clock.install()
    page = visit(origin=host.url, context=context, wait=False)
    expect(page.locator("#boot")).to_contain_text("Loading")
    while not button(page, "Try again").is_visible():  # Each file that arrives starts a new wait.
        context.clock.fast_forward("10:00")
    expect_body(page, "phase", "loading")

    host.release_all()
    expect_body(page, "phase", "menu")


def test_the_table_is_playable_from_few_bytes_and_with_no_bundle(visit, host):
    for bundle in (*BUNDLES, SHARED):
        hold(host, f"{bundle}-*")
    page = visit(GAME, origin=host.url)
    expect_body(page, "phase", "your-turn")
    assert sum(len(compressed(host.files[path])) for path, _ in host.requests) <= 5.4e6


def test_every_module_can_be_imported_from_the_pruned_library(visit):
    imported = visit().evaluate(
        """async (bundles) => {
      const python = await liarsdiceInterpreter.loadPyodide();
      const loader = python.pyimport("liarsdice.browser.loader");
      for (const bundle of bundles) await new Promise((done) => loader.load(bundle, done));
      return python.runPython(`
        import importlib, pathlib, liarsdice
        root = pathlib.Path(liarsdice.__file__).parent
        paths = [path.relative_to(root.parent).with_suffix("") for path in root.rglob("*.pyc")]
        names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
        " ".join(importlib.import_module(name).__name__ for name in names)
      `);
    }""",
        BUNDLES,
    )
    assert {"liarsdice.review", "liarsdice.bots.master"} <= set(imported.split())


def test_master_and_the_review_leave_the_page_nothing_to_compile(visit):
    compiled = visit().evaluate("""async () => {
      const python = await liarsdiceInterpreter.loadPyodide();
      const loader = python.pyimport("liarsdice.browser.loader");
      await new Promise((done) => loader.load("coach", done));
      return python.runPython(`
        from _snippets import SNIPPETS
        known = len(SNIPPETS)
        import liarsdice.bots.master, liarsdice.review
        len(SNIPPETS) - known
      `);
    }""")
    assert compiled == 0


def test_pyscript_runs_from_bytecode(visit):
    script = "async () => (await liarsdiceInterpreter.loadPyodide()).pyimport('pyscript').__file__"
    assert visit().evaluate(script).endswith(".pyc")


def test_the_first_screen_is_small(release):
    needed = ["index.html", path_of(release, "fraunces-bold-*")]
    assert sum(len(compressed(release[path])) for path in needed) <= 60e3


@pytest.mark.parametrize("name", ["index.html", "liarsdice.html"])
def test_the_policy_is_strict(release, name):
    policy = re.search(r'Security-Policy" content="([^"]+)"', release[name].decode())[1]
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-|\*|https?:", policy)


def test_the_policy_is_enforced(visit):
    visit.expect_errors("Content Security Policy")
    page = visit()
    page.evaluate("""() => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { textContent: "globalThis.ran = true" }));
    }""")
    assert page.evaluate("globalThis.ran") is None


def test_the_game_starts_where_all_storage_is_blocked(visit):
    blocked = """
    const get = () => { throw new DOMException("Blocked", "SecurityError"); };
    for (const name of ["localStorage", "indexedDB", "caches"]) {
      Object.defineProperty(globalThis, name, { get, configurable: true });
    }
    Object.defineProperty(navigator, "serviceWorker", { get });
    """
    expect_body(visit(GAME, init_script=blocked, service_workers="allow"), "phase", "your-turn")


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Mobile Safari/604.1"
# Of the small modules that Pyodide compiles, only those with wasm-gc instructions hold this byte.
COUNT_GC_MODULES = """
globalThis.modules = 0;
const count = (bytes) => (modules += bytes.includes(0xfb), bytes);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(count(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
"""
NEWER_THAN_SAFARI_16_4 = """
delete Promise.withResolvers, delete Promise.try, delete AbortSignal.any, delete URL.canParse;
delete Object.groupBy, delete Map.groupBy, delete Set.prototype.union, delete globalThis.Iterator;
delete WebAssembly.Suspending, delete WebAssembly.promising, delete WebAssembly.JSTag;
delete globalThis.requestIdleCallback, delete globalThis.scheduler;
"""


def test_an_iphone_of_2023_plays_and_is_given_no_wasm_gc(visit):
    assert visit(init_script=COUNT_GC_MODULES).evaluate("modules") == 2
    page = visit(GAME, user_agent=IPHONE, init_script=COUNT_GC_MODULES + NEWER_THAN_SAFARI_16_4)
    bid_once(page)
    assert page.evaluate("modules") == 0
