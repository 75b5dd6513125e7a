### The comparison

title = Tú contra { $name }
not-today = El reto del { $day }.
by-place = Quedaste en { FORM($mine, modo: "lugar") }, y { $name }, en { FORM($theirs, modo: "lugar") }.
both = Empate en el { FORM($place, modo: "lugar") }.
outcome =
    { $outcome ->
        [won] Te fue mejor
        [lost] A { $name } le fue mejor
       *[tie] Empate con { $name }
    }
alike = Todas las jugadas fueron iguales.
split = Aquí se separan, en la ronda { $number }
to-win = de ganar
replaying = Reproduciendo…
play-first = Verás sus jugadas cuando hayas jugado.
round = Ronda
first-rounds =
    { $n ->
        [one] { $n }
       *[other] 1–{ $n }
    }
one-round = { $n }
same = Iguales: { $had }
why = Ver la diferencia
mine = Ver la tuya
theirs = Ver la suya
reply = Enviar la tuya
to-group = Ver el grupo
skill = Destreza { $skill }
working = Calculando la destreza…
