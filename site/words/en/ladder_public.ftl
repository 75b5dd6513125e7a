### What `features/ladder/public/` says before the rest of that feature has arrived.

menu-duel = Duel { $name }
menu-final = The top table
