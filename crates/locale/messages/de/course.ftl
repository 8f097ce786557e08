## Sections

lesson-section-tactics = Taktik
lesson-section-patterns = Mattbilder
lesson-section-opening = Die Eröffnung
lesson-section-pawn-endings = König und Bauer
lesson-section-rook-endings = Turmendspiele

## Tactics

lesson-forks = Gabeln
lesson-forks-summary = Greife zwei Figuren zugleich an
lesson-forks-1 = Bei einer Gabel greift eine Figur zwei zugleich an. Schwarz kann nur eine retten. Greife König und Turm an und schlage dann den Turm.
lesson-forks-2 = Auch ein Bauer kann gabeln. Greife mit ihm zwei Figuren an und gewinne eine davon.
lesson-forks-3 = Suche eine Figur, die nicht gedeckt ist. Greife sie mit der Dame an und gib mit demselben Zug Schach.
lesson-forks-4 = Wenn es noch keine Gabel gibt, schaffe eine. Opfere die Dame, um den König anzulocken, und dein Springer holt mehr zurück.
lesson-pins = Fesselungen
lesson-pins-summary = Eine Figur, die nicht fliehen kann
lesson-pins-1 = Eine Figur, die ihren König vor einem Angriff abschirmt, ist gefesselt: Sie darf die Linie nicht verlassen. Fessle den Turm und schlage ihn dann.
lesson-pins-2 = Dame und König stehen auf einer Linie. Fessle die Dame mit einer gedeckten Figur und gewinne sie.
lesson-pins-3 = Der Turm ist gefesselt, aber ein Bauer deckt ihn. Keine Eile: Greife ihn noch einmal an, mit etwas Billigerem, und gewinne ihn.
lesson-skewers = Spieße
lesson-skewers-summary = Gewinne die Figur dahinter
lesson-skewers-1 = Ein Spieß ist eine umgekehrte Fesselung: Der König steht vorn und muss ausweichen. Gib Schach und schlage, was hinter ihm stand.
lesson-skewers-2 = Ein Läufer spießt auf einer Diagonale auf. Finde die, auf der König und Turm stehen.
lesson-discoveries = Abzugsangriffe
lesson-discoveries-summary = Ein Zug, zwei Angreifer
lesson-discoveries-1 = Wenn dein Springer zieht, gibt der Turm dahinter Schach. Springe also dorthin, wo er die Dame angreift, und gewinne sie.
lesson-discoveries-2 = Dein Läufer steht zwischen deinem Turm und der Dame. Ziehe ihn mit Schach weg, auch wenn das den Läufer kostet.
lesson-discoveries-3 = Beim Doppelschach greifen zwei Figuren den König zugleich an, und nur ein Königszug hilft. Setze in einem Zug matt.

## Mating patterns

lesson-back-rank = Die Grundreihe
lesson-back-rank-summary = Von den eigenen Bauern eingesperrt
lesson-back-rank-1 = Ein Turm bewacht die schwarze Grundreihe, aber du hast zwei. Setze in zwei Zügen matt.
lesson-back-rank-2 = Das Matt ist mehr wert als jede Figur, sogar als die Dame. Setze in zwei Zügen matt.
lesson-back-rank-3 = Dieser König hat einen Ausweg. Treibe ihn zuerst in die Ecke. Setze in drei Zügen matt.
lesson-ladder = Die Treppe
lesson-ladder-summary = Sie geht auch seitwärts
lesson-ladder-1 = Die Treppe führt zu jedem Rand. Lass den Turm stehen, der den König absperrt, und gib mit dem anderen Schach. Setze in zwei Zügen matt.
lesson-ladder-2 = Auch Dame und Turm steigen die Treppe. Gib abwechselnd Schach und setze in drei Zügen matt.
lesson-smothered-mate = Ersticktes Matt
lesson-smothered-mate-summary = Ein Springer allein genügt
lesson-smothered-mate-1 = Zwinge Schwarz, das letzte freie Feld des Königs zu besetzen, und dein Springer erledigt den Rest. Setze in zwei Zügen matt.
lesson-smothered-mate-2 = Jetzt einen Zug früher. Beginne mit einem Doppelschach und setze in drei Zügen matt.
lesson-named-mates = Matts mit Namen
lesson-named-mates-summary = Drei Bilder zum Merken
lesson-named-mates-1 = Das arabische Matt: In der Ecke deckt der Springer den Turm und bewacht das letzte freie Feld. Setze in einem Zug matt.
lesson-named-mates-2 = Das Opernmatt: Der Läufer deckt den Turm und bewacht das Feld vor dem König. Setze in einem Zug matt.
lesson-named-mates-3 = Das Epaulettenmatt: Die eigenen Türme stehen dem König an den Schultern, also braucht die Dame keine Hilfe. Setze in einem Zug matt.
lesson-sacrifices = Berühmte Opfer
lesson-sacrifices-summary = Öffne eine Linie zum König
lesson-sacrifices-1 = Bodens Matt geben zwei Läufer, deren Diagonalen sich kreuzen. Öffne dem zweiten den Weg. Setze in zwei Zügen matt.
lesson-sacrifices-2 = Grecos Matt: Dein Läufer hält den König in der Ecke. Öffne die h-Linie für deine Dame. Setze in zwei Zügen matt.
lesson-sacrifices-3 = Anastasias Matt: Ein Springer sperrt den König am Rand ein, und ein Turm setzt auf der h-Linie matt. Setze in drei Zügen matt.
lesson-sacrifices-4 = Damianos Matt: Deine Dame will nach h7, neben deinen Bauern. Opfere den Turm, damit sie mit Schach kommt. Setze in drei Zügen matt.

## The opening

lesson-centre = Das Zentrum
lesson-centre-summary = Die vier besten Felder
lesson-centre-1 = Das Zentrum sind d4, e4, d5 und e5. Ein Bauer dort gewinnt Raum und lässt deine Figuren heraus. Stelle einen dorthin.
lesson-centre-2 = Wenn Schwarz dich lässt, stelle einen zweiten Bauern ins Zentrum.
lesson-development = Die Entwicklung
lesson-development-summary = Zuerst Springer und Läufer
lesson-development-1 = Figuren zu Hause tun wenig. Bringe einen Springer oder Läufer heraus. Die Dame kann warten.
lesson-development-2 = Ziehe eine Figur nicht ohne Grund zweimal. Bringe eine neue heraus.
lesson-development-3 = Eine Dame, die früh herauskommt, lässt sich jagen. Bringe eine Figur heraus, am besten eine, die sie angreift.
lesson-king-safety = Ein sicherer König
lesson-king-safety-summary = Rochiere früh und pass auf
lesson-king-safety-1 = Die Mitte des Bretts wird sich bald öffnen. Bringe deinen König weg: Rochiere.
lesson-king-safety-2 = Frage vor jedem Zug, was Schwarz droht. Hier zielen Dame und Läufer auf f2. Verhindere das Matt, ohne eine Figur zu verlieren.
lesson-king-safety-3 = Spiele jetzt eine ganze Eröffnung gegen Ferz. Bringe beide Springer und beide Läufer heraus und rochiere, ohne groben Fehler.

## King and pawn

lesson-square = Das Quadrat des Bauern
lesson-square-summary = Holt der König ihn ein?
lesson-square-1 = Stell dir ein Quadrat vor, dessen Seite der Weg des Bauern zur letzten Reihe ist. Kann der König es nicht betreten, holt er den Bauern nicht ein. Wandle deinen um.
lesson-square-2 = Jetzt jagst du. Betritt das Quadrat des schwarzen Bauern und fange ihn, dann ist es remis.
lesson-square-3 = Ein Bauer auf seinem Startfeld darf zwei Felder ziehen, also ist sein Quadrat kleiner, als es aussieht. Wandle ihn um.
lesson-opposition = Die Opposition
lesson-opposition-summary = Der andere König muss weichen
lesson-opposition-1 = Stehen sich die Könige mit einem Feld Abstand gegenüber, muss weichen, wer am Zug ist. Stelle dich vor deinem Bauern dem König gegenüber, geh an ihm vorbei und wandle um.
lesson-opposition-2 = Jetzt verteidigst du. Geh gerade zurück, damit du dem König gegenübertreten kannst, wo er auch kommt. Halte das Remis.
lesson-opposition-3 = Bleib vor dem Bauern und tritt dem König gegenüber, sobald er vorrückt. Halte das Remis.
lesson-key-squares = Schlüsselfelder
lesson-key-squares-summary = Der König geht voran
lesson-key-squares-1 = Die Schlüsselfelder dieses Bauern liegen zwei Reihen vor ihm: d4, e4 und f4. Erreicht dein König eines und ist der Bauer sicher, kannst du gewinnen. Geh dorthin und wandle dann um.
lesson-key-squares-2 = Hier sind es b5, c5 und d5. Lass den Bauern stehen und eile mit dem König auf eines davon. Wandle dann um.
lesson-key-squares-3 = Beim Randbauern ist es anders: Ein König, der die Ecke vor ihm erreicht, lässt sich nicht vertreiben. Lauf dorthin und halte das Remis.

## Rook endings

lesson-rook-and-pawn = Türme und Bauern
lesson-rook-and-pawn-summary = Zwei Tricks, die gewinnen
lesson-rook-and-pawn-1 = Baue auf der fünften Reihe eine Mauer, die der schwarze König nicht überqueren kann. Läuft der Bauer allein weiter, fängt ihn dein Turm. Gewinne ihn.
lesson-rook-and-pawn-2 = Dein Turm steht dem eigenen Bauern im Weg. Ziehe ihn so, dass ein Spieß den Turm gewinnt, wenn Schwarz den Bauern schlägt.
lesson-lucena = Lucenas Brücke
lesson-lucena-summary = Mit einem Mehrbauern gewinnen
lesson-lucena-1 = Der schwarze Turm gibt immer wieder Schach. Stelle deinen Turm dazwischen, wo dein König ihn deckt: Das ist die Brücke. Wandle dann um.
lesson-lucena-2 = Jetzt das Ganze. Dränge den schwarzen König mit einem Schach ab, stelle den Turm auf die vierte Reihe und geh mit dem König auf ihn zu. Wandle um oder gewinne den Turm.
lesson-philidor = Philidors Verteidigung
lesson-philidor-summary = Mit einem Bauern weniger halten
lesson-philidor-1 = Lass deinen König vor dem Bauern und stelle den Turm auf die dritte Reihe, das hält den schwarzen König fern. Betritt der Bauer diese Reihe, gib von hinten Schach. Halte zwölf Züge durch.
lesson-philidor-2 = Der Bauer ist vorgerückt, also hat der schwarze König von hinten keinen Schutz mehr. Bringe deinen Turm ans andere Ende und gib von dort Schach. Halte zwölf Züge durch.
lesson-philidor-3 = Gegen einen Bauern auf der g-Linie genügt es zu warten, mit dem König vor ihm und dem Turm auf der ersten Reihe. Halte zwölf Züge durch.

## The page

learn-courses = Kurse
learn-course-1 = Erste Schritte
learn-course-2 = Nächste Schritte
learn-on-to-puzzles = Löse Aufgaben

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Guter Zug! { $reply }
learn-defended = Schwarz hat eine Verteidigung, also ist das kein Matt in { $count }.
learn-win-gone = Jetzt ist der Gewinn weg: Mit den besten Zügen verliert Schwarz nicht.
learn-only-better = Du stehst noch besser, aber Schwarz kommt glimpflich davon. Suche einen Zug, der mehr gewinnt.
learn-won-material = Du hast Material gewonnen und stehst auf Gewinn. Gut gemacht!
learn-king-left = Schwarz hat nur noch den König, und du kannst ihn mattsetzen. Gut gemacht!
learn-draw-gone = Jetzt ist das Remis weg: Schwarz kann den Gewinn erzwingen.
learn-held = Du hast bis zum { $count }. Zug durchgehalten, und es ist immer noch remis. Gut gemacht!
learn-pawn-gone = Schwarz hat keinen Bauern mehr und kann keinen Gewinn erzwingen. Gut gemacht!
learn-saved-by-stalemate = Patt: remis. Gerettet!
learn-blunder = Das ist ein grober Fehler: Jetzt steht Schwarz viel besser.
learn-centre = Dieser Bauer steht im Zentrum. Gut gemacht!
learn-not-centre = Das bringt keinen neuen Bauern nach d4, e4, d5 oder e5.
learn-developed = Eine weitere Figur ist im Spiel. Gut gemacht!
learn-not-developed = Das bringt keinen neuen Springer oder Läufer heraus.
learn-knight-on-edge = Am Rand erreicht ein Springer höchstens vier Felder, näher am Zentrum acht.
learn-parried = Du hast das Matt verhindert. Gut gemacht!
learn-mobilised = Du hast rochiert, und kein Springer oder Läufer ist mehr zu Hause. Gut gemacht!
learn-cannot-castle = Jetzt kannst du nicht mehr rochieren.
