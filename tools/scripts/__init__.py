"""Scripted opponents. They share no code with the computer players that they are set against.

`counters` is the family to tune on, and `tricks` is held out from every player but Hard.
`mindless` has the single rules that any player should beat.
"""
