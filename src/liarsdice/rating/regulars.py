"""The regulars' own ratings, as `python -m tools.rating.fit` prints them.

Every rating ever shown was worked out from these, so a released id keeps its number.
"""

RATINGS = {
    "finch-1": 1000,
    "mabel-1": 1150,
    "otto-1": 1250,
    "ines-1": 1330,
    "bram-1": 1390,
    "zora-1": 1450,
}
