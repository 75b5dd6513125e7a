"""How well the computer players play, in what manner, and how fast."""
