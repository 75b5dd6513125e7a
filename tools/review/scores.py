"""Now `tools.benchmark.review.scores`."""

from tools.benchmark.review.scores import finish, played, seated
from tools.scripts.mindless import at_random

__all__ = ["at_random", "finish", "played", "seated"]
