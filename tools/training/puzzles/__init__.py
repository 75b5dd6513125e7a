"""Finding the positions of Five a day and of practice."""
