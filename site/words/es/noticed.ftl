### What the learners have noticed

counting = Comparando apuntes…
games =
    { $n ->
        [one] De una partida con Inés, Bram o Zora.
       *[other] De tus últimas { $n } partidas con Inés, Bram o Zora.
    }
empty = Inés, Bram y Zora aún no saben nada de ti.
erased = Borrado. Ya no te conocen.
how = Juega contra alguno para ver tus manías.
to-ladder = Conocer a los habituales
topic =
    { $topic ->
        [openings] Cómo abres
        [raises] Cómo subes
        [calls] Cómo dudas
       *[faces] Las caras que dices
    }
count =
    { $habit ->
        [honest-opening] Con tu mejor cara
        [bluffed-opening] Con una cara que no tenías
        [bluffed-raise] Con una cara que no tenías
        [jump] Más de lo necesario
        [called-true] Verdades que dudaste
       *[let-by] Mentiras que dejaste pasar
    }
of = { $times } de { $chances }
none = Nada aún
too-few = Aún es pronto para saberlo.
no-habit = Ninguna manía clara por ahora.
finding =
    { $habit ->
        [honest-opening] Sueles abrir con tu mejor cara.
        [weak-opening] Rara vez abres con tu mejor cara.
        [bluffed-opening] Sueles abrir con una cara que no tienes.
        [bluffed-raise] A menudo subes con una cara que no tienes.
        [honest-raise] Rara vez subes con una cara que no tienes.
        [jump] A menudo subes más de lo necesario.
        [called-true] Dudas enseguida.
        [let-by] Dejas pasar la mayoría de las mentiras.
       *[favourite] Prefieres { the-faces }.
    }
danger =
    { $habit ->
        [honest-opening] Eso delata lo que tienes. Varía.
        [weak-opening] Saben que tienes pocos de esos. Varía.
        [bluffed-opening] Saben que no tienes ninguno. Abre a veces con la verdad.
        [bluffed-raise] Pueden dudarte antes. Miente menos.
        [honest-raise] Cada subida delata tus dados. Miente al principio.
        [jump] Les basta esperar y dudar. Sube menos.
        [called-true] Les basta decir la verdad y esperar. Si no lo ves claro, sube.
        [let-by] Mentirte les sale barato. Duda antes.
       *[favourite] Los dados no tienen favoritos, así que pueden dudar de tus { face-plural }.
    }
terms = No tienes una cara si ningún dado vale por ella, ni un as comodín. Tu mejor cara es la más repetida, sin contar comodines.
source = Comparten lo visto en los destapes, y olvidan poco a poco las partidas viejas. El reto diario y los niveles no les cuentan nada.
erase = Borrar lo que saben
erase-question = ¿Borrar lo que saben?
erase-consequence = Empezarán tu próxima partida sin saber nada. No se puede deshacer. Se conservan resultados, puntuación, enlaces y partidas en curso.
erase-yes = Borrar ahora

## What a learner has noticed. Bram says these too, so they use neither tú nor usted.

noted-no-wild = Ni siquiera { one-single } comodín.
noted-habit =
    { $habit ->
        [bluffed-opening] Otra apertura sin tener esa cara: la { nth } de esta partida.
        [honest-opening] Otra apertura con la cara más repetida: la { nth } de esta partida.
        [bluffed-raise] Otra subida sin tener esa cara: la { nth } de esta partida.
        [jump] Otra subida mayor de lo necesario: la { nth } de esta partida.
        [called-true] Otra verdad puesta en duda: la { nth } de esta partida.
       *[let-by] Otra subida sobre una mentira: la { nth } de esta partida.
    }
noted-favourite = Qué afición por { the-faces }: { $times } de { $bids } apuestas en esta partida.
nth =
    { $times ->
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
        [7] séptima
        [8] octava
        [9] novena
        [10] décima
        [11] undécima
       *[12] duodécima
    }
