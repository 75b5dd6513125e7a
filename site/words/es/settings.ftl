### Settings

backup = Guarda o traslada tus resultados
about =
    { $setting ->
        [pace] De rivales y animaciones.
        [sound] Dados, golpes y veredictos.
        [chatter] Los comentarios y gestos nunca delatan los dados.
        [tips] Cada regla, una vez. Desactiva y activa para repetirlos.
        [coach] En partidas libres, las pistas dan la mejor jugada, y la partida queda marcada.
       *[shortcuts] Como D para ¡Dudo! Enter y las flechas funcionan siempre.
    }
about-name = Tus amigos ven tu nombre y tu retrato.
language = Idioma
language-by-model = Esta traducción la hizo un modelo de IA. Para corregirla, avisa a quien administra este sitio o consulta docs/languages.md en el código del juego.
language-failed = No se pudo cargar ese idioma, así que nada cambió. Revisa tu conexión.
install-title = Juega cada día
noticed = Lo que han notado los habituales

## Backups

backup-title = Copia de seguridad
backup-why = Tus resultados solo están en este navegador. Safari los borra tras una semana sin entrar, y una app instalada empieza vacía.
backup-export = Hacer una copia
backup-file = Guardar archivo
backup-code = Copiar código
backup-your-code = El código de tu copia
backup-import = Restaurar una
backup-merges = Restaurar nunca borra un resultado.
backup-choose = Elegir un archivo
backup-paste = O pega un código
backup-restore = Restaurar el código
backup-results =
    { $n ->
        [one] Se restauró { $n } resultado nuevo.
       *[other] Se restauraron { $n } resultados nuevos.
    }
backup-games =
    { $n ->
        [one] Se restauró { $n } partida en curso.
       *[other] Se restauraron { $n } partidas en curso.
    }
backup-league =
    { $n ->
        [one] Se restauró { $n } resultado de tu liga.
       *[other] Se restauraron { $n } resultados de tu liga.
    }
backup-details = No hay partidas nuevas, solo ajustes o detalles.
backup-nothing-new = Esa copia ya está aquí.
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game }: cuenta el intento de la copia. El de aquí queda como práctica.
               *[backup] { $game }: cuenta el intento de aquí. El de la copia queda como práctica.
            }
        [moved]
            { $side ->
                [here] { $game }: dos partidas, y se conservan ambas. Esto abre la de aquí.
               *[backup] { $game }: dos partidas, y se conservan ambas. Esto abre la de la copia.
            }
        [finished]
            { $side ->
                [here] { $game }: ahora está terminada, como en la copia.
               *[backup] { $game }: aquí ya estaba terminada.
            }
        [revised]
            { $side ->
                [here] { $game }: el resultado de la copia, más reciente, reemplaza al de aquí.
               *[backup] { $game }: se queda el resultado de aquí, más reciente.
            }
       *[gave-way]
            { $side ->
                [here] { $game }: la de la copia reemplaza a la de aquí, que estaba sin jugar.
               *[backup] { $game }: la de la copia estaba sin jugar, así que se queda esta.
            }
    }
backup-partly = Solo se restauró una parte. No se perdió nada de aquí.
backup-unchanged = No se cambió nada.
backup-refused =
    { $cause ->
        [empty] Eso está vacío.
        [not-ours] Eso no es una copia de Dados Mentirosos.
        [cut-short] Esa copia está incompleta.
        [damaged] Esa copia está dañada.
        [illegal] Esa copia contiene una jugada imposible.
        [newer] Esa copia necesita una versión más nueva. Actualiza el juego.
        [too-large] Es demasiado grande: una copia ocupa como máximo { $megabytes } MB.
       *[no-room] El almacenamiento de este navegador está lleno o bloqueado.
    }
