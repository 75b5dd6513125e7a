menu-duel = 单挑{ $name }
menu-final = 高手桌
