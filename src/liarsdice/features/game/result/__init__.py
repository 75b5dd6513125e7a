"""The parts of the result screen: what it finds in a game, and how that is sent to friends."""
