"""`localStorage`, behind the interface that saves expect."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from liarsdice.app import StorageError
from liarsdice.browser import JsObject, loader


class LocalStorage:
    """Where storage is blocked, even naming `localStorage` throws, so each use names it anew."""

    def get(self, key: str) -> str | None:
        value = _use(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            _use(lambda storage: storage.setItem(key, value))
        except StorageError:
            loader.placeholders.forget()  # Saves come first.
            _use(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _use(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        keys: list[str] = _use(lambda storage: window.Object.keys(storage).to_py())
        return keys

    def holding(self, text: str) -> list[str]:
        keys: list[str] = _use(lambda storage: loader.keys_holding(storage, text).to_py())
        return keys


def _use(action: Callable[[JsObject], JsObject]) -> JsObject:
    try:
        return action(window.localStorage)
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None
