menu-duel = Duel contre { $name }
menu-final = La table d’honneur
