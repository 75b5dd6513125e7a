"""What the menu says of the player's own games."""
