"""`#drills`: what there is to practise."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.practice.attempts import attempts_at
from liarsdice.features.practice.choosing import MISTAKES, backlog
from liarsdice.features.practice.lines import SET_SIZE
from liarsdice.features.practice.public.answered import five_score
from liarsdice.features.practice.public.themes import theme_name
from liarsdice.features.practice.questions import Questions
from liarsdice.features.practice.sets import open_set, stored_set
from liarsdice.games.result import THEMES
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, say


class TopicFields(TypedDict):
    """For `practice/topic.html`."""

    href: str | None
    name: Say
    about: Say
    state: Say | None


class PracticeFields(TypedDict):
    yours: list[TopicFields]
    themes: list[TopicFields]


class PracticeScreen(Screen):
    """The player's own mistakes, today's five, and the themes."""

    template = "practice/menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._dated: list[str] = []
        self._confirmed = ""
        self.refresh()

    def enter(self) -> None:
        self.later.run(self._confirm_dated())

    def _confirm_dated(self) -> Job[None]:
        """An earlier review's mistakes are offered once today's has agreed with one of them."""
        questions = Questions(self.context)
        for name in self._dated:
            yield 0.0
            if questions.can_ask(name):
                self._confirmed = name
                self.refresh()
                return

    def title(self) -> Say:
        return say.ui.drill_title()

    def refresh(self) -> None:
        self._fields: PracticeFields = {
            "yours": [self._mistakes(), self._five()],
            "themes": [self._theme(theme) for theme in THEMES],
        }

    def _mistakes(self) -> TopicFields:
        context = self.context
        questions = Questions(context)
        due, next_in = backlog(context.store, questions, context.today())
        moments = questions.mistakes()
        self._dated = [name for name in due if name in moments and moments[name].is_dated()]
        due = [name for name in due if name == self._confirmed or name not in self._dated]
        state = self._under_way(MISTAKES) or (say.practice.due() if due else None)
        if state:
            about = say.practice.about(topic=MISTAKES)
        else:
            about = say.practice.none_today(n=next_in) if next_in else say.practice.nothing_due()
        return {
            "href": f"#drills/{MISTAKES}" if state else None,
            "name": theme_name(MISTAKES),
            "about": about,
            "state": state,
        }

    def _five(self) -> TopicFields:
        score = five_score(self.context.store, self.context.today())
        return {
            "href": "#five",
            "name": say.ui.five_title(),
            "about": say.practice.five_about(),
            "state": None if score is None else say.practice.score(right=score, size=SET_SIZE),
        }

    def _theme(self, theme: str) -> TopicFields:
        tried = attempts_at(self.context.store, theme).values()
        solved = say.practice.solved(n=sum(not found.wait for found in tried))
        return {
            "href": f"#drills/{theme}",
            "name": theme_name(theme),
            "about": say.practice.about(topic=theme),
            "state": self._under_way(theme) or (solved if tried else None),
        }

    def _under_way(self, topic: str) -> Say | None:
        _, answers = stored_set(self.context, topic)
        return say.practice.left(n=SET_SIZE - len(answers)) if 0 < len(answers) < SET_SIZE else None

    def fields(self) -> PracticeFields:
        return self._fields


def open_drills(context: Context, text: str) -> Screen:
    """The list of topics, or one topic's set."""
    topic, _, rest = text.partition("/")
    if not topic:
        return PracticeScreen(context)
    if topic not in (MISTAKES, *THEMES):
        raise RefusedError(say.ui.refused_address())
    return open_set(context, topic, rest)
