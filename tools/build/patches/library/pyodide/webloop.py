"""There is no asyncio, so there is no event loop to set up."""


def _initialize_event_loop() -> None:
    pass
