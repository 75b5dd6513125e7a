"""The columns of the `duel` network's features, in the terms of `crowd_columns`."""

# A face's row: the face, and its least legal bid.
FACE_FLAGS = 0  # 1 to 6
IS_STANDING_FACE = 6
LEAST_FLAGS = 7  # 1 to 8 or more
LEAST_KEEPS_QUANTITY = 15
PUBLIC_CHANCE_OVER_LEAST = 16  # 0 to 3

# A face's row: the bids on it.
RECENT_BID = 20  # 1 to 8 bids ago
RECENT_BOLDNESS = 28  # 1 to 8 bids ago
MOVER_BLOCK = 36
OTHER_BLOCK = 50

# One player's bids on a face, counted from the start of their block.
BID_QUANTITY_FLAGS = 0  # 1 to 7 or more
WAS_FIRST_BID = 7
RISE_IN_BOLDNESS = 8
BOLDNESS = 9
BIDS_ON_FACE = 10
SWITCHED_TO = 11
LEFT_OTHERS_FACE = 12
LEFT_OWN_FACE = 13

# The table's row: the rules and the dice.
ONES_FLAGS = 0  # PLAIN to WILD_DOUBLE
ONES_ARE_WILD = 4
SPOT_ON = 5
NO_OPENING_ON_ONES = 6
OTHER_OPENED = 7
MOVER_DICE_FLAGS = 8  # 1 to 5
OTHER_DICE_FLAGS = 13  # 1 to 5
TOTAL_FLAGS = 18  # 2 to 10
MOVER_DICE = 27
OTHER_DICE = 28

# The table's row: the bidding, and the standing bid.
MADE_FLAGS = 29  # 0 to 8 or more
STANDING_QUANTITY_FLAGS = 38  # 1 to 8 or more
STANDING_FACE_FLAGS = 46  # 1 to 6
CHANCE_IF_MOVER_HOLDS = 52  # 0 to 5
CHANCE_IF_OTHER_HOLDS = 58  # 0 to 5

# The rest are 0 in the classic games, whose weights stop short of them.
WIDTH = 80

# A face's row: zhai.
ZHAI_LEAST_FLAGS = 64  # 2 to 6 or more
ZHAI_PUBLIC_CHANCE = 69
RECENT_ZHAI = 70  # 1 to 8 bids ago
ZHAI_BOLDNESS = 78  # the mover's, and the other player's

# The table's row: what is at stake.
HAS_ZHAI, DOUBLE, DIFFERENCE, STANDING_IS_ZHAI = 64, 65, 66, 67
MOVER_LIVES_FLAGS = 68  # 1 to 5
OTHER_LIVES_FLAGS = 73  # 1 to 5
