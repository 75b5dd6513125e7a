"""Five a day, practice in sets of five, and trying a mistake again."""
