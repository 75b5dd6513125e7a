"""What the menu, the statistics and the calendar say of the player's own games."""
