from typing import TypeVar

_T = TypeVar("_T")

class JsException(Exception):
    name: str
    message: str

def create_once_callable(func: _T, /) -> _T: ...
