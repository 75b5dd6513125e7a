import json

from liarsdice import View, assess
from liarsdice.bots import REGULARS
from tools.benchmark.players.in_page import ask_page, own_positions, questions


def test_the_networks_decide_in_the_page_just_as_they_do_here(visit):
    page = visit()
    for level in ("hard", "master"):
        asked = own_positions(1, level)[::3]
        answers = [weights for _, weights in ask_page(page, level, asked)]
        assert answers == [question.answer(level) for question in asked]


def test_the_regulars_decide_in_the_page_just_as_they_do_here(visit):
    page, asked = visit(), [*questions("spot-on", 2), *questions("dudo", 4)][::5]
    for name in REGULARS:
        answers = [weights for _, weights in ask_page(page, name, asked)]
        assert answers == [question.answer(name) for question in asked]


def test_master_reads_the_table_in_the_page_just_as_it_does_here(visit):
    asked = [
        *questions("wild-ones", 2, "master"),
        *questions("dudo", 4, "master"),
    ]
    answers = [weights for _, weights in ask_page(visit(), "master", asked[::3])]
    assert answers == [question.answer("master") for question in asked[::3]]


def test_the_page_gives_every_action_the_very_same_chance(visit):
    positions = [str(question.view) for question in own_positions(1)[::25]]
    page = visit()
    found = page.evaluate(
        """async (positions) => {
          const python = await liarsdiceInterpreter.loadPyodide();
          await new Promise((done) => python.pyimport("_loader").load("coach", done));
          return python.runPython(`
            import json, liarsdice
            views = map(liarsdice.View.parse, ${JSON.stringify(positions)})
            json.dumps([list(liarsdice.assess(view).values()) for view in views])
          `);
        }""",
        positions,
    )
    assert json.loads(found) == [list(assess(View.parse(p)).values()) for p in positions] != []
