"""asyncio without its sockets, processes and event loops: Pyodide brings the loop that runs."""

# ruff: noqa: F403
from asyncio import events
from asyncio.coroutines import *
from asyncio.events import *
from asyncio.exceptions import *
from asyncio.futures import *
from asyncio.locks import *
from asyncio.queues import *
from asyncio.taskgroups import *
from asyncio.tasks import *
from asyncio.timeouts import *

DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
run = None  # Pyodide puts its own here.
