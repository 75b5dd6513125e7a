"""Pyodide and PyScript import this at every start. The game never awaits: see `loader.ask`."""


class _Unheeded:
    """Both the loop and its futures. Pyodide wants one for every promise that a call returns."""

    def create_future(self) -> "_Unheeded":
        return self

    def done(self) -> bool:
        return True


# Browsers go on adding promises to methods that had none, such as `scrollTo`.
get_event_loop = _Unheeded
