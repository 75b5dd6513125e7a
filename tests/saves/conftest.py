import pytest
from liarsdice.saves import Store

from tests.saves.samples import Moody


@pytest.fixture
def storage():
    return Moody()


@pytest.fixture
def store(storage):
    return Store(storage)
