"""The nouns that the other packages share: player, game, result and scores."""

from liarsdice.games.addresses import daily_slot, game_slot, home
from liarsdice.games.attempts import decided, extends, parted, rounds_called, touched
from liarsdice.games.game import Game, Kind, Lineage, Save, Shown
from liarsdice.games.names import (
    MAX_NAME_LENGTH,
    clean_name,
    initial,
    name_key,
    number_in,
    numbered_name,
    visible_name,
)
from liarsdice.games.players import ANIMALS, FINAL, Player, opposition, people, stand_in, step_of
from liarsdice.games.result import (
    MAX_MISTAKES,
    NO_PLACE,
    Fault,
    Mistake,
    Result,
    Scores,
    places_after,
)
from liarsdice.games.reviewed import is_reviewed

__all__ = [
    "ANIMALS",
    "FINAL",
    "MAX_MISTAKES",
    "MAX_NAME_LENGTH",
    "NO_PLACE",
    "Fault",
    "Game",
    "Kind",
    "Lineage",
    "Mistake",
    "Player",
    "Result",
    "Save",
    "Scores",
    "Shown",
    "clean_name",
    "daily_slot",
    "decided",
    "extends",
    "game_slot",
    "home",
    "initial",
    "is_reviewed",
    "name_key",
    "number_in",
    "numbered_name",
    "opposition",
    "parted",
    "people",
    "places_after",
    "rounds_called",
    "stand_in",
    "step_of",
    "touched",
    "visible_name",
]
