import json

from liarsdice import View, assess
from tools.master.in_page import ask_page, sample


def test_master_decides_in_the_page_just_as_it_does_here(visit):
    expected = dict(list(sample(1).items())[::3])
    answers = ask_page(visit(), list(expected))
    assert [weights for _, weights in answers] == list(expected.values())


def test_the_page_gives_every_action_the_very_same_chance(visit):
    positions = list(sample(1))[::25]
    page = visit()
    ask_page(page, [])
    found = page.evaluate(
        """async (positions) => (await liarsdiceInterpreter.loadPyodide()).runPython(`
          import json, liarsdice
          views = map(liarsdice.View.parse, ${JSON.stringify(positions)})
          json.dumps([list(liarsdice.assess(view).values()) for view in views])
        `)""",
        positions,
    )
    assert json.loads(found) == [list(assess(View.parse(p)).values()) for p in positions] != []
