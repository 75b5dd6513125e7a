"""What all tests share."""

import os

import pytest
from hypothesis import HealthCheck, settings

# The workers already fill every core, so PyTorch's own threads would only wait for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# A seeded test must draw the same sample on every kind of processor.
os.environ["FULL_PRECISION"] = "1"

# Property tests draw the same examples on every run, and are never judged by the clock.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and --no-skips allows none.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
