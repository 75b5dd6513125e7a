"""The analysis board."""


def scenes(tab):
    return []
