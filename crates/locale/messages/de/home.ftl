home-welcome = Lerne aus deinen eigenen Partien
home-promise = Ferz wertet deine Partien auf diesem Computer aus, findet deine Gewohnheiten und macht aus deinen Fehlern ein paar Minuten Übung am Tag.
home-service = Wo spielst du?
home-account = Dein Name dort
home-fetch = Meine Partien holen
home-token = Zugangstoken (optional)
home-token-why = Damit schickt lichess die Partien schneller. Es wird einmal benutzt und nicht gespeichert.
home-or-file = Du hast eine Datei mit deinen Partien? Zieh sie hierher.
home-who = Welcher Spieler bist du?
home-name = Ein Name, den du in Partien trägst
home-add = Hinzufügen
home-today = Heute üben
home-cards =
    { $count ->
        [one] Stellung
       *[other] Stellungen
    } zum Üben
home-share-mistake = Deine Fehler
home-start = Jetzt üben
home-done = Für heute ist alles geschafft.
home-first-mistakes = Deine ersten Fehler zum Üben sind gleich da.
home-games = Deine Partien
home-reviewed = { $count } von { $total } ausgewertet
home-sync = Neue Partien holen
home-synced = geholt am { $when }
home-more = Konto oder Namen hinzufügen
home-disown = { $name } entfernen
home-disowned = { $name } gilt nicht mehr als du. Die Partien bleiben erhalten.
home-fetching = Partien werden geholt…
home-stop = Anhalten
home-reviewing = Auswertung läuft, die neuesten zuerst: noch { $count }
home-yielding = Die Auswertung wartet, solange gespielt wird.
home-paused = Die Auswertung ist pausiert.
home-pause = Pausieren
home-resume = Fortsetzen
home-all-insights = Alle Einblicke
home-about-practice = Ein paar Stellungen am Tag, jede kurz bevor du sie vergisst
home-about-insights = Wo du deine Partien gewinnst und verlierst
home-about-puzzles = Taktik auf deinem Niveau, nach Themen
home-about-repertoire = Deine Eröffnungen, und wo deine Partien abwichen

sync-imported =
    { $name } auf { $service }: { $count } { $count ->
        [one] neue Partie
       *[other] neue Partien
    }.
sync-known = Schon gespeichert: { $count }.
sync-variants = In anderen Varianten, daher ohne Auswertung: { $count }.
sync-in-progress = Noch nicht beendet, kommen später: { $count }.
sync-no-moves = Ohne Züge geschickt, die Ferz lesen kann: { $count }.
sync-waiting = { $service } bittet um eine Pause. Weiter in { $seconds } s.
sync-stopped = Angehalten. Beim nächsten Mal geht es hier weiter.
sync-bad-service = Der Dienst ist lichess oder chess.com.
sync-bad-name = Ein Kontoname hat nur lateinische Buchstaben, Ziffern, - und _.
sync-bad-server = Die Adresse eines Servers beginnt mit http:// oder https:// und hat keine Parameter.
sync-bad-token = Das Token wurde nicht gesendet: Es hat ungültige Zeichen, oder die Verbindung ist unverschlüsselt.
sync-token-refused = lichess nimmt das Token nicht an. Erstelle ein neues oder lass es weg.
sync-unknown = Auf { $service } gibt es kein Konto „{ $name }“.
sync-closed = Das Konto „{ $name }“ auf { $service } wurde geschlossen.
sync-unreachable = Ferz erreicht { $service } nicht. Ist dieser Computer online?
sync-broken-off = Die Antwort von { $service } ist abgebrochen. Versuch es noch einmal: Nichts geht verloren.
sync-limited = { $service } hat von hier zu viele Anfragen bekommen. Versuch es später.
sync-redirected = Die Antwort von { $service } verweist woandershin, und Ferz folgt nicht. Verlangt dieses Netz eine Anmeldung?
sync-status = { $service } hat mit Fehler { $status } geantwortet. Versuch es später: Nichts geht verloren.
sync-unreadable = Ferz kann die Antwort von { $service } nicht lesen. Versuch es später: Nichts geht verloren.

profile-title = Profile
profile-about = Alle, die diesen Computer teilen, können eigene Partien, Fortschritte und Wertungen haben.
profile-default = Standard
profile-current = Profil: { $name }
profile-new = Name des neuen Profils
profile-rename = { $name } umbenennen
profile-save = Speichern
profile-removed = { $name } (entfernt)
profile-restore = Wiederherstellen
profile-unknown = Es gibt kein Profil „{ $name }“. Vielleicht wurde es umbenannt oder entfernt.
profile-taken = Es gibt schon ein Profil „{ $name }“.
profile-bad-name = Ein Profilname hat bis zu { $most } Buchstaben, Ziffern, Leerzeichen, - und _.
