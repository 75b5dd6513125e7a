"""The regulars' own ratings, as `python -m tools.training.ratings` prints them.

Every rating ever shown was worked out from these, so a released id keeps its number.
"""

RATINGS = {
    "finch-1": 1000,
    "mabel-1": 1092,
    "otto-1": 1194,
    "ines-1": 1243,
    "bram-1": 1425,
    "zora-1": 1510,
}
