## Sections

lesson-section-pieces = Wie die Figuren ziehen
lesson-section-king = Schach und Matt
lesson-section-rules = Sonderregeln
lesson-section-mates = Deine ersten Matts

## How the pieces move

lesson-rook = Der Turm
lesson-rook-summary = Er zieht gerade
lesson-rook-1 = Der Turm zieht gerade, so weit er will. Klicke oder tippe auf den Turm und dann auf den Stern.
lesson-rook-2 = Er zieht nach oben, unten, links oder rechts. Sammle alle Sterne ein.
lesson-rook-3 = Er kann keine Figur überspringen. Eine gegnerische Figur schlägt er, indem er auf ihr Feld zieht. Schlage beide schwarzen Figuren.
lesson-bishop = Der Läufer
lesson-bishop-summary = Er zieht diagonal
lesson-bishop-1 = Der Läufer zieht diagonal, so weit er will. Ziehe zum Stern.
lesson-bishop-2 = Ein Läufer bleibt immer auf seiner Felderfarbe. Für diese Sterne brauchst du also beide.
lesson-bishop-3 = Wie der Turm kann er nicht springen. Schlage beide schwarzen Figuren.
lesson-queen = Die Dame
lesson-queen-summary = Turm und Läufer in einem
lesson-queen-1 = Die Dame ist die stärkste Figur. Sie zieht gerade oder diagonal. Sammle die Sterne ein.
lesson-queen-2 = Schlage alle schwarzen Figuren.
lesson-king = Der König
lesson-king-summary = Schritt für Schritt
lesson-king-1 = Der König zieht ein Feld in jede Richtung. Sammle die Sterne ein.
lesson-king-2 = Der König darf nie dorthin ziehen, wo er geschlagen werden könnte. Schlage den Springer, der nicht gedeckt ist.
lesson-knight = Der Springer
lesson-knight-summary = Er springt im L
lesson-knight-1 = Der Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite. Sammle die Sterne ein.
lesson-knight-2 = Er ist die einzige Figur, die über andere springt. Sammle die Sterne ein.
lesson-knight-3 = Er schlägt nur auf dem Feld, auf dem er landet. Schlage alle schwarzen Figuren.
lesson-pawn = Der Bauer
lesson-pawn-summary = Vorwärts, nie zurück
lesson-pawn-1 = Ein Bauer zieht ein Feld vor. Bei seinem ersten Zug darf er zwei ziehen. Ziehe zum Stern.
lesson-pawn-2 = Ein Bauer schlägt ein Feld schräg nach vorn, nie geradeaus. Schlage alle schwarzen Bauern.

## Check and mate

lesson-check = Schach
lesson-check-summary = Greife den König an und rette deinen
lesson-check-1 = Ein Angriff auf den König heißt Schach. Gib mit deinem Turm Schach.
lesson-check-2 = Du stehst im Schach und musst sofort heraus. Es gibt drei Wege. Der erste: Ziehe deinen König weg.
lesson-check-3 = Der zweite Weg: Stelle eine Figur dazwischen. Wähle ein Feld, auf dem dein König sie deckt.
lesson-check-4 = Der dritte Weg: Schlage die Figur, die Schach gibt.
lesson-checkmate = Schachmatt
lesson-checkmate-summary = So gewinnt man eine Partie
lesson-checkmate-1 = Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie. Diesen König sperren seine eigenen Bauern ein. Setze ihn matt.
lesson-checkmate-2 = Ein König darf keine gedeckte Figur schlagen. Setze mit deiner Dame matt.
lesson-checkmate-3 = Deine Dame und dein Läufer zielen auf dasselbe Feld. Setze in einem Zug matt.
lesson-checkmate-4 = Sogar ein Springer kann mattsetzen, wenn der König keinen Platz hat.

## Special rules

lesson-castling = Die Rochade
lesson-castling-summary = König und Turm ziehen zusammen
lesson-castling-1 = Die Rochade gibt deinem König Schutz. Ziehe ihn zwei Felder auf den Turm zu; der Turm hüpft über ihn.
lesson-castling-2 = Beide Figuren dürfen noch nicht gezogen haben, und die Felder dazwischen müssen frei sein. Rochiere.
lesson-castling-3 = Der König darf nicht aus dem Schach, ins Schach oder über ein bedrohtes Feld rochieren. Rochiere auf der Seite, wo es erlaubt ist.
lesson-promotion = Die Umwandlung
lesson-promotion-summary = Ein Bauer wird zur Dame
lesson-promotion-1 = Ein Bauer, der die andere Seite erreicht, wird Dame, Turm, Läufer oder Springer. Wandle deinen um.
lesson-promotion-2 = Eine Dame ist fast immer am besten, hier aber nicht. Wandle in die Figur um, die mattsetzt.
lesson-en-passant = En passant
lesson-en-passant-summary = Einen Bauern im Vorbeigehen schlagen
lesson-en-passant-1 = Der schwarze Bauer ist gerade zwei Felder gezogen und steht neben deinem. Du darfst ihn schlagen, als wäre er nur eines gezogen. Tu das.
lesson-en-passant-2 = Das geht nur im allernächsten Zug. Schlage den Bauern, der gerade gezogen hat.
lesson-draws = Remis
lesson-draws-summary = Wenn niemand gewinnt
lesson-draws-1 = Wer nicht im Schach steht, aber keinen erlaubten Zug hat, ist patt: remis. Pass darauf auf, wenn du auf Gewinn stehst! Setze Schwarz patt.
lesson-draws-2 = Ein König mit nur einem Springer oder Läufer kann einen einzelnen König nie mattsetzen, das ist also remis. Beende diese Partie mit einem Zug remis.
lesson-draws-3 = Kommt dieselbe Stellung dreimal vor, kann man Remis verlangen. Schwarz hat einen Turm mehr: Rette dich, indem du immer wieder Schach gibst.
lesson-draws-4 = Auch nach fünfzig Zügen beider Seiten ohne Schlagen und ohne Bauernzug kann man Remis verlangen. Man darf es auch vereinbaren. Dies ist der fünfzigste: Mach irgendeinen Zug.

## Your first mates

lesson-two-rooks = Zwei Türme
lesson-two-rooks-summary = Das Treppenmatt
lesson-two-rooks-1 = Ein Turm bewacht eine Reihe, der andere gibt auf der letzten Schach. Setze in einem Zug matt.
lesson-two-rooks-2 = Gib abwechselnd mit den Türmen Schach und dränge den König an den Rand. Kommt er einem Turm nahe, ziehe diesen auf seiner Reihe weit weg.
lesson-king-and-queen = König und Dame
lesson-king-and-queen-summary = Mach den Käfig kleiner
lesson-king-and-queen-1 = Allein kann die Dame nicht mattsetzen. Sie hat den König eingesperrt: Hole deinen König heran und setze dann matt. Vorsicht vor dem Patt.
lesson-king-and-queen-2 = Halte deine Dame einen Springerzug vom König entfernt und treibe ihn an den Rand. Lass ihm dort zwei Felder, sonst droht Patt. Hole deinen König und setze matt.
lesson-king-and-rook = König und Turm
lesson-king-and-rook-summary = Der König muss helfen
lesson-king-and-rook-1 = Stehen sich die Könige gegenüber, ist ein Turmschach entlang des Randes matt.
lesson-king-and-rook-2 = Gib von der Seite Schach, wenn sich die Könige gegenüberstehen, dann muss Schwarz zurück. Sonst folge mit deinem König oder mache einen Wartezug mit dem Turm.
