about-opening = Spiel mit Freunden, alle am eigenen Handy.
about-joining = Du bist zu Lügenwürfel eingeladen. Wer später kommt, schaut zu und spielt die nächste Partie mit.
about-opening-group = Ein Tisch für „{ $group }“. Die Mitglieder finden ihn auf ihrer Startseite.
about-joining-group = Ein Tisch für „{ $group }“. Wer später kommt, schaut zu und spielt die nächste Partie mit.
name = Dein Name
open = Tisch eröffnen
join = Mitspielen
watch = Nur zuschauen
seat-elsewhere = Schon in einem anderen Browser oder der App dabei? Dann ist dein Platz dort.
move-seat = Hol ihn mit einem Backup her.
relays =
    { $n ->
        [one] Wer spielt oder zuschaut, verbindet sich mit einem Relay: einem Server, der Züge weiterreicht.
       *[other] Wer spielt oder zuschaut, verbindet sich mit Relays: Servern anderer Leute.
    }
is-it-fair = Ist das fair?
relays-see = Ein Relay sieht deine IP-Adresse und wann du sendest, aber nie Namen, Züge oder Würfel.
fair = Kein Gerät kann die Würfel anderer Leute sehen oder sich die eigenen aussuchen.
patience = Nach { waited-for } ohne Zug können die anderen weiterspielen oder ohne Sieger beenden.
wait =
    { $pace ->
        [now] 60 Sekunden
       *[days]
            { $case ->
                [dative] 2 Tagen
               *[other] 2 Tage
            }
    }
waited-for = { FORM($wait, case: "dative") }
pace = Tempo
pace-name =
    { $pace ->
        [now] Jetzt
       *[days] Über Tage
    }
paced =
    { $pace ->
        [now] Gespielt wird jetzt.
       *[days] Gespielt wird über Tage.
    }
status =
    { $status ->
        [loading] Verbinde …
        [connecting] Verbinde …
        [unavailable] { status-unavailable }
        [slow] Das einzige Relay ist langsam. Sende …
        [offline] Keine Verbindung. Neuer Versuch …
       *[refused] Alle Relays lehnen ab. Neuer Versuch …
    }
status-unavailable = Laden fehlgeschlagen. Prüfe deine Verbindung.
not-storing = Der Live-Tisch kann nicht weiterlaufen: Der Speicher ist gesperrt oder voll.
finding = Suche den Tisch …
own-table = Eigenen Tisch eröffnen
outside =
    { $stage ->
        [looking] Kein Tisch gefunden. Tische bleiben { $days } Tage bestehen. Bitte den Host, ihn wieder zu öffnen.
        [newer] Dieser Tisch braucht eine neuere Version. Aktualisiere das Spiel.
       *[closed] Der Host hat diesen Tisch geschlossen.
    }
whom = { FORM($names, case: "accusative") }
shaking = Es wird gewürfelt. Warten auf { whom }.
dealing = Es wird gewürfelt.
catching-up = Züge werden nachgeladen …
part-missing = Ein Teil der Partie fehlt, bis jemand zurückkommt, der dabei war.
hosted = { $name } (auf dem Gerät von { FORM($host, case: "dative") })
qr = QR-Code des Links
scan = Scannen und mitspielen
scan-for-next = Scannen für die nächste Partie
invite = Einladen
link-copied = Link kopiert.
free-seat = Freier Platz
all-seated = Alle Plätze sind besetzt
change = Ändern
more = Mehr
seated = { $n } Spieler.
member-you = Du.
member-host = Host.
member-computer = Computer, { $level }.
member-unready = Nicht bereit.
member-ready = Bereit für die nächste Partie.
add-name = Namen eingeben
rename = Namen ändern
wins =
    { $n ->
        [one] { $n } Sieg
       *[other] { $n } Siege
    }
remove = { $name } entfernen
remove-question = { $name } entfernen?
remove-consequence = { $name } kann dann nicht wieder mitspielen.
remove-yes = Ja, entfernen
rules = { $rules }.
house-rules = { $rules }, mit Hausregeln.
house-rule = { $option }: { $value }.
hints-on = Tipps sind erlaubt.
hints-off = Keine Tipps.
add-computer = Computer dazusetzen
add = Computer dazusetzen: { $level }
more-rules = Tipps und Hausregeln
news-alone = Lade deine Freunde ein.
news-others-unready = Die anderen sind nicht bereit.
news-ready = Starte, wenn alle da sind.
news-unready = Wer nicht bereit ist, schaut nur zu.
news-guest = Du bist dabei. Warte, bis { $name } startet.
news-unseated = Du hast keinen Platz und schaust zu.
news-watcher = Du schaust zu, sobald { $name } startet.
news-full = Der Tisch ist voll. Du kannst zuschauen.
news-removed = Der Host hat dich entfernt. Du kannst zuschauen.
start = Starten
close = Tisch schließen
close-question = Tisch schließen?
close-consequence = Er lässt sich nicht wieder öffnen.
close-yes = Ja, schließen
leave = Tisch verlassen
round = Runde { $number } · Verbunden
round-slow = Runde { $number } · Relay langsam
turn = Du bist dran.
hurry =
    { $way ->
        [go-on] Nach { waited-for } darf es ohne dich weitergehen.
       *[end] Nach { waited-for } kann die Partie beendet werden.
    }
hurry-now =
    { $way ->
        [go-on] Jetzt darf es ohne dich weitergehen.
       *[end] Jetzt kann die Partie beendet werden.
    }
waiting = Warten auf { whom }.
waiting-for-many = Warten auf { $n } Spieler.
soon =
    { $way ->
        [go-on] Nach { waited-for } könnt ihr trotzdem weiterspielen.
       *[end] Nach { waited-for } kannst du die Partie beenden.
    }
waited = Seit über { waited-for } kein Zug
waited-note = Du kannst weiter warten.
waited-watching = Bleib oder geh zur nächsten Partie.
reveal = Runde { $number } ist vorbei.
reveal-you-next = Runde { $number } ist vorbei. Gleich bist du dran.
reveal-behind = Runde { $number } ist vorbei. Die nächste läuft.
reveal-watching = Runde { $number } ist vorbei. Du schaust zu.
reveal-last = Das war die letzte Runde.
coming-in =
    { $coming ->
        [next] Nächste Runde in { $seconds } …
       *[result] Ergebnis in { $seconds } …
    }
coming-soon =
    { $coming ->
        [next] Nächste Runde in { $n } Sekunden.
       *[result] Ergebnis in { $n } Sekunden.
    }
watching = Du schaust zu
watching-note =
    { $why ->
        [late] Die Partie läuft schon. Spiel die nächste mit.
        [chosen] Die nächste Partie kannst du mitspielen.
        [elsewhere] Falls du mitspielst: Dein Platz ist im Browser, mit dem du kamst, oder in dessen Backup.
        [removed] Der Host hat dich entfernt.
        [out] Du bist raus.
       *[left] Die Partie ging ohne dich weiter.
    }
stay = Lass diese Seite offen
watching-host = Auf diesem Gerät laufen die Computerspieler.
still-waiting = Wir warten noch auf { whom }.
gone = Es geht ohne { whom } weiter, mit neuem Wurf.
voting = Stimmen fürs Weiterspielen ohne { whom }: { $votes } von { $needed }.
voting-on-you = Du wirst gerade rausgewählt. Zieh, um dabeizubleiben.
vote = Weiter ohne { whom }
vote-question = Ohne { whom } weiterspielen?
vote-consequence =
    { $n ->
        [one] Bei { $n } Ja-Stimme geht es ohne { whom } weiter, und die Runde wird neu gewürfelt.
       *[other] Bei { $n } Ja-Stimmen geht es ohne { whom } weiter, und die Runde wird neu gewürfelt.
    }
vote-computers = Die Computerspieler von { FORM($name, case: "dative") } gehen mit.
confirm =
    { $asked ->
        [vote] Ja, weiter
        [end] Ja, beenden
       *[leave] Ja, verlassen
    }
end = Partie beenden
end-question = Partie beenden?
end-consequence = Sie endet für alle, und niemand gewinnt.
options = Einstellungen oder verlassen
this-table = Dieser Tisch
say = Sag etwas
says = { $name }: „{ $remark }“
said = „{ $remark }“
farewell = Sag „Gutes Spiel!“
no-remark = Ein Spruch zwischen zwei Zügen, zwanzig pro Partie.
mute-remarks = Sprüche ausblenden
leave-game = Partie verlassen
leave-question = Partie verlassen?
leave-consequence = Du kannst nicht zurückkommen.
leave-computers = Deine Computerspieler gehen mit.
remark =
    { $remark ->
        [hello] Hallo!
        [hmm] Hmm …
        [really] Echt jetzt?
        [nice] Stark!
        [ouch] Autsch.
       *[thanks] Gutes Spiel!
    }
over = Die Partie ist vorbei
left = Die Partie ging ohne { FORM($name, case: "accusative") } weiter.
resigned =
    { PERSON($name) ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
unfinished = Nicht beendet
ended =
    { PERSON($name) ->
        [you] Du hast die Partie abgebrochen. Niemand gewinnt.
       *[other] { $name } hat die Partie nach dem Warten abgebrochen. Niemand gewinnt.
    }
stopped = Die Partie wurde gestoppt
stop =
    { $cause ->
        [wrong-cup] Das Gerät von { FORM($name, case: "dative") } hat falsche Würfel gezeigt.
        [illegal-move] Das Gerät von { FORM($name, case: "dative") } hat einen unerlaubten Zug gesendet.
        [computer-move] Das Gerät von { FORM($name, case: "dative") } hat den Zug eines Computerspielers selbst bestimmt.
        [deserted] Es waren zu wenige übrig. Niemand gewinnt.
        [crossed] Züge von zwei Geräten haben sich überschnitten. Niemand gewinnt.
        [two-starts] Sie wurde zweimal zugleich gestartet.
       *[too-long] Sie hat zu lange gedauert.
    }
score = Siege an diesem Tisch
rematch = Revanche
join-next = Nächste Partie mitspielen
no-seat = Kein Platz mehr frei.
