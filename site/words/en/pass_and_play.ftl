### Pass and play

unrated = An unrated game
seats = Seats
seat = Seat { $number }
name = Name in seat { $number }
computer = Computer
regular = A regular
learner = A regular who learns
remove = Remove seat { $number }
shared-name = Two people have the same name, so the second will get a number.
add = Add a seat
start = Start the game
level-person = Person
