## The store

error-no-game = Es gibt keine Partie { $id }.
error-disk-full = Der Datenträger ist voll. Alles bisher Gespeicherte ist sicher. Schaffe Platz und versuche es noch einmal.
error-store-damaged = Die Datei mit deinen Partien ist beschädigt und bleibt unverändert. Stelle eine Kopie wieder her oder rette das Lesbare mit „ferz games export“.
error-store-foreign = Wo Ferz deine Partien ablegt, liegt die Datei eines anderen Programms; sie bleibt unverändert. „ferz games list“ nennt die Datei.
error-store-newer = Ein neueres Ferz hat deine Partien gespeichert. Aktualisiere Ferz, um sie zu öffnen.
error-store-busy = Ein anderes Programm benutzt gerade deine Partien. Versuche es gleich noch einmal.
error-store-unreachable = Ferz kann die Datei mit deinen Partien nicht lesen oder schreiben. Vielleicht ist ihr Ordner schreibgeschützt oder der Datenträger voll.
error-game-lost = Partie { $id } liegt in einem beschädigten Teil der Datei und ist nicht lesbar.
error-game-changed = Partie { $id } wurde an anderer Stelle geändert oder gelöscht.
error-game-not-played = Partie { $id } wurde importiert, nicht hier gespielt. Öffne sie unter Partien.
error-game-not-chess = Partie { $id } ist { WORD($variant) }; hier gehen nur Schach und Chess960.
error-game-unplayable = Partie { $id } hat eine Stellung oder Regeln, die Ferz nicht spielen kann. Sie bleibt erhalten und lässt sich exportieren.

## The server

error-no-page = Diese Seite gibt es nicht.
error-not-understood = Ferz hat das nicht verstanden. Prüfe die Adresse oder lade die Seite neu.
error-unexpected = Etwas ist schiefgegangen. Näheres steht in dem Fenster, in dem Ferz gestartet wurde.
error-too-large = Das sind mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-large-unpacked = Das sind entpackt mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-much = Das ist mehr, als Ferz auf einmal annimmt.
error-too-many-tabs = Ferz denkt schon in zu vielen Tabs nach. Schließe einen und versuche es noch einmal.
error-crashed = Die Suche ist abgestürzt; bitte melde die Stellung. Deine Partien sind gespeichert.

## Who may come in

error-other-host = Ferz antwortet nur unter http://127.0.0.1:{ $port } und http://localhost:{ $port }.
error-other-site = Ferz antwortet nur seiner eigenen Seite.
error-private = Dieses Ferz ist privat. Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.
error-locked-title = Dieses Ferz ist privat
error-locked-yours = Wenn du es gestartet hast, öffne die ganze Adresse, die { $command } ausgegeben hat, samt { $secret }. Der Browser merkt sie sich dann in einem Cookie, und deine Lesezeichen funktionieren.
error-locked-theirs = War es jemand anderes, starte selbst { $command }, um dein eigenes zu bekommen.
