"""Firefox and WebKit start the game, play the daily as Chromium does, and reload offline."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.hosting import path_of
from tools.browsers import page_player

# A day that is past everywhere, so the browsers agree even if the test runs across midnight.
DAILY = "#daily/2025-01-02"
PATIENCE_SECONDS = 120


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed: see .ci/run")


@contextmanager
def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(home):
    driver_program = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
        try:
            service = webdriver.WebKitGTKService(driver_program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait_for(driver, selector):
    WebDriverWait(driver, PATIENCE_SECONDS, 0.1).until(
        lambda _: driver.find_elements(By.CSS_SELECTOR, f"{selector}, [data-phase=failed]")
    )
    assert not driver.find_elements(By.CSS_SELECTOR, "[data-phase=failed]")


def shown_text(driver, selector):
    """An element's text, once it can be seen: Selenium reads none at the start of a fade-in."""
    return WebDriverWait(driver, PATIENCE_SECONDS, 0.1).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector).text
    )


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_daily_ends_as_in_chromium_and_is_there_offline(start, visit, host, site, tmp_path):
    with start(tmp_path) as driver:
        expected = visit(DAILY, origin=host.url).evaluate(page_player())
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.get(f"{host.url}?pace=instant{DAILY}")
        wait_for(driver, "[data-phase=your-turn]")
        shared = driver.execute_script(f"return {page_player()}")
        # The link names the player, who is someone else in each browser.
        assert shared.partition("#")[0] == expected.partition("#")[0] != ""

        wait_for(driver, "[data-offline=ready]")
        host.stop()
        driver.get("about:blank")  # Or Firefox's driver returns with the old page still there.
        driver.get(f"{host.url}?never-cached{DAILY}")
        wait_for(driver, "#share-text")
        assert driver.find_element(By.ID, "share-text").get_attribute("textContent") == shared

        driver.get((site / "liarsdice.html").as_uri())
        wait_for(driver, "[data-phase=menu]")


def test_webkit_recovers_from_a_failed_script_on_a_plain_reload(host, release, tmp_path):
    with webkit(tmp_path) as driver:
        del host.files[path_of(release, "runtime-*")]
        driver.get(host.url)
        WebDriverWait(driver, PATIENCE_SECONDS, 0.1).until(
            lambda _: driver.find_elements(By.CSS_SELECTOR, "[data-phase=failed]")
        )
        host.files = dict(release)
        driver.execute_script("document.body.remove(); location.reload()")
        wait_for(driver, "[data-phase=menu]")
