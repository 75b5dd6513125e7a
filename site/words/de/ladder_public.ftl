menu-duel = Duell gegen { $name }
menu-final = Der Stammtisch
