"""Training the network for two players, on every cup at once."""
