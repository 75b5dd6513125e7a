"""What makes the shipped weights, solutions, ratings and puzzles. See docs/players.md."""
