"""What the learners have noticed about the player: at the table, and on a page of its own."""
