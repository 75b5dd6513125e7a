"""Everything that happens later: waits, and long work done a slice at a time."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import partial
from itertools import count
from typing import Generic, TypeAlias, TypeVar

from liarsdice.ui.messages import Wait, Wake

T = TypeVar("T")
Job: TypeAlias = Generator[float, None, T]
"""Long work. It yields the share that is done wherever input could be given a turn."""

_SLICE_MS, _SLICE_STEPS, _HURRY_MS = 6, 8, 15
_serials = count()


class Task(Generic[T]):
    """A job under way. `done` gets what it returns."""

    def __init__(self, job: Job[T], done: Callable[[T], object]) -> None:
        self._job, self._done = job, done
        self.progress = 0.0
        self.running = True

    def step(self) -> None:
        """Work up to the job's next pause."""
        try:
            self.progress = next(self._job)
        except StopIteration as end:
            self.running = False
            self._done(end.value)

    def finish(self) -> None:
        """Do the rest now, keeping input waiting."""
        while self.running:
            self.step()


class Scheduler:
    """One screen's waits. A screen that has been left is never woken, so its work stops too."""

    def __init__(self, ticks: Callable[[], float], ask: Callable[[Wait], object]) -> None:
        self._ticks, self._ask = ticks, ask
        self._due: dict[Wake, Callable[[], object]] = {}
        self._branches: list[Scheduler] = []

    def branch(self) -> Scheduler:
        """Another that is woken through this one. Each is cancelled without the other."""
        self._branches.append(Scheduler(self._ticks, self._ask))
        return self._branches[-1]

    def after(self, ms: float, action: Callable[[], object]) -> None:
        """Call `action` later."""
        wake = Wake(next(_serials))
        self._due[wake] = action
        self._ask(Wait(round(ms), wake))

    def run(self, job: Job[T], done: Callable[[T], object] = lambda _: None) -> Task[T]:
        """Begin `job` once the page has been drawn."""
        task = Task(job, done)
        self.after(0, partial(self._slice, task))
        return task

    def hurry(self, job: Job[T], done: Callable[[T], object]) -> Task[T]:
        """As `run`, but begin now, so that a short job is done before the page is drawn."""
        task, end = Task(job, done), self._ticks() + _HURRY_MS
        while task.running and self._ticks() < end:
            task.step()
        if task.running:
            self.after(0, partial(self._slice, task))
        return task

    def cancel(self) -> None:
        """Forget every wait and job so far."""
        self._due.clear()

    def wake(self, wake: Wake) -> bool:
        """A wait ran out. A stale one, cancelled or another screen's, does nothing and is False."""
        if action := self._due.pop(wake, None):
            action()
        return action is not None or any(branch.wake(wake) for branch in self._branches)

    def _slice(self, task: Task[T]) -> None:
        end = self._ticks() + _SLICE_MS
        for _ in range(_SLICE_STEPS):
            if task.running and self._ticks() < end:
                task.step()
        if task.running:
            self.after(0, partial(self._slice, task))
