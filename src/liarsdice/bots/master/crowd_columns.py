"""The columns of the `crowd` network's features. The shipped weights depend on every number.

A name with a range beside it is the first of a run of columns, one for each value in the range.
In a run of flags, the column of the value that applies is set. A chance is from the mover's dice
alone, and a public chance is from no dice at all. A bid's boldness is its public chance to fail.
"""

# A face's row: the mover's dice.
HELD_FLAGS = 0  # 0 to 4 or more
HELD = 5
HELD_WITHOUT_WILDS = 6
IS_ONES = 7
FACE = 8
IS_STANDING_FACE = 9

# A face's row: its least legal bid, and the offers.
LEAST_KEEPS_QUANTITY = 10
LEAST = 11
CHANCE_ONE_UNDER_LEAST = 12
CHANCE_TWO_UNDER_LEAST = 13
CHANCE_ONE_OVER_LEAST = 14
LEAST_NEEDS_FLAGS = 15  # hidden dice that must count: 0 to 3 or more
OFFER_CHANCE = 19  # step 0 to 4
OFFER_PUBLIC_CHANCE = 24  # step 0 to 4

# A face's row: the bids on it. These three run by seats behind the mover, 0 to 5, then NEXT_SEAT.
SEAT_BID = 29  # halved once the bid is more than a lap old
SEAT_BOLDNESS = 36
SEAT_SWITCHED_TO = 43
NEXT_SEAT = 6
OTHER_BIDDERS_DICE = 50
OTHERS_BIDS = 51
SWITCHED_FROM_DICE = 52  # of the other players who moved the bidding off this face
MOVER_JUMPED = 53
OTHER_JUMPED = 54
FIRST_QUANTITIES = 55  # the round's bid 0 to 1
LATEST_QUANTITIES = 57  # 1 to 6 bids ago
BIDS_ON_FACE = 63

# The table's row: the rules.
ONES_FLAGS = 0  # PLAIN to WILD_DOUBLE
EXACT_FLAGS = 4  # NO_EXACT to CALZA
PALIFICO = 7
ANYONE_CALLS = 8
OUT_OF_TURN = 9
CALZA_PAYS = 10

# The table's row: the dice.
SEATS_FLAGS = 11  # 2 to 6
TOTAL = 16
INVERSE_TOTAL = 17
MOVER_ONES = 18
MOVER_DICE_FLAGS = 19  # 1 to 5
NEXT_DICE_FLAGS = 24  # 1 to 5
DICE_BEHIND = 29  # 1 to 5 seats behind the mover

# The table's row: the bidding, and the standing bid.
MADE_FLAGS = 34  # 0 to 5 or more
LAPS = 40
BIDDER_DICE_FLAGS = 41  # 1 to 5
NEEDS_FLAGS = 46  # hidden dice that must count: -1 or fewer to 5 or more
CHANCE_NEARBY = 53  # of its quantity -3 to +1
CHANCE_IF_BIDDER_HOLDS = 58  # 1 to 3
PUBLIC_CHANCE = 61
QUANTITY = 62
IMPOSSIBLE = 63
