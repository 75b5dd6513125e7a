"""Sharing work among processes that stop the moment it is no longer wanted."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import TypeVar

from liarsdice.arena.players import ArenaError

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


@contextmanager
def results_of(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int
) -> Iterator[Iterator[_Result]]:
    """The result of each task in order, from `jobs` processes. An error or Ctrl+C ends them all."""
    if jobs == 1:
        yield map(work, tasks)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            # Not `pool.map`: it cancels tasks, which a pool that loses its processes trips over.
            futures = [pool.submit(work, task) for task in tasks]
            yield (future.result() for future in futures)
        except BrokenProcessPool:
            raise ArenaError("a process died while playing its matches") from None
        except BaseException:
            # The pool would wait for the tasks under way, and a slow bot's take minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _start_worker() -> None:
    # Ctrl+C reaches every process, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after, args=[multiprocessing.parent_process()], daemon=True).start()


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
