"""Runs first. Starting makes many objects and frees few, so collecting waits for `loader.ready`."""

import gc

gc.disable()
