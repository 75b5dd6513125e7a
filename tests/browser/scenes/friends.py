"""What friends send."""

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY


def scenes(tab):
    tab.go(f"compare/{TODAY}")
    tab.click("Replay theirs")
    yield Scene("their-replay", tab.address, table=True)
    yield Scene("compare", f"compare/{TODAY}")
    yield Scene("refused", "challenge/v1/oops")
    yield Scene("open", "open")
    yield Scene("backup", "backup", ("Copy",))
