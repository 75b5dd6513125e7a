menu-duel = Duelo con { $name }
menu-final = La mesa de honor
