"""A result, and sending it."""

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY


def scenes(tab):
    tab.store.set_setting("habit-offered", str(TODAY))
    yield Scene("result", "daily")
    yield Scene("invite", f"invite/{TODAY}")
    yield Scene("settings", "settings")
