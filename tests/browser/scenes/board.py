"""The analysis board."""

from tests.browser.scenes.scene import Scene

CROWDED = "analyse/dudo+anyone-calls=yes/5,1,4,5,3,5/12446/4x5/6x4/8x4/10x2/10x6"
ZHAI = "analyse/dahua/5,5,5,5/12446/lives=3,1,2,3/6x5/6x4z/7x2z"


def scenes(tab):
    yield Scene("board", f"{CROWDED}/then/liar")
    yield Scene(
        "board-line",
        "analyse/dudo/5,5,5,5,5,5/11146/2x5/3x4/4x4/5x2/7x6/10x4/then/5x1",
        shows="[data-do=reply]",
    )
    yield Scene("board-setup", f"{CROWDED}/edit")
    yield Scene("board-zhai", f"{ZHAI}/then/7x4z", shows="[data-do=reply]")
    yield Scene("board-long-words", "analyse/dahua/5,5,5,5/11224/17x2/then/17x3z/vs/double")
    yield Scene("board-setup-zhai", f"{ZHAI}/edit")
    yield Scene("board-play", "analyse/wild-ones/5,5,5/12446/4x5/6x4/play/00c0ffee", table=True)
    yield Scene("board-won", "analyse/pub/1,1/3/2x5/play/anyseed1/liar/next")
