### Pass and play

unrated = An unrated game
cup = Your dice, at a real table
seats = Seats
seat = Seat { $number }
name = Name in seat { $number }
computer = Computer
regular = A regular
learner = A regular who learns
remove = Remove seat { $number }
shared-name = The second with the same name gets a number.
add = Add a seat
start = Start the game
level-person = Person
