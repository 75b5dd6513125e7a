"""The analysis board: any position, set up by taps or text. See docs/board.md."""
