import pytest

from liarsdice.app.features import collections
from liarsdice.store import Store
from tests.store.samples import Moody


@pytest.fixture
def storage():
    return Moody()


@pytest.fixture
def store(storage):
    return Store(storage, collections=collections)
