### Warum ein Zug gut oder schlecht ist.

## Satzteile

reason-piece =
    { $case ->
       *[subject] { WORD($piece, form: "the") }
        [object] { WORD($piece, form: "the-acc") }
    } auf { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } und { $second }
reason-plain = { $head }.
reason-detail = { $head }: { CAPITAL($detail) }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, beginnend mit { $line }.
reason-stance =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } { $what }

## Bewertungen. Das Verb steht vorn, da stets etwas vorausgeht.

reason-level = ist die Stellung ausgeglichen ({ $score })
reason-lead =
    steht { WORD($side) } { $degree ->
       *[slight] etwas besser
        [clear] klar besser
        [winning] auf Gewinn
    } ({ $score })
reason-forced-mate = kann { WORD($side) } das Matt erzwingen
reason-with = Mit { $line } { $standing }.
reason-now = Jetzt { $standing }.
reason-best = { $line } war am besten.

## Matt und Remis

reason-mate =
    ein Matt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-back-rank-mate =
    ein Grundreihenmatt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-draw =
    Erlaubt ein Remis durch { $rule ->
        [stalemate] Patt
        [repetition] Stellungswiederholung
        [fifty] die 50-Züge-Regel
       *[dead] eine tote Stellung
    }
reason-stalemate = Patt: { WORD($side) } steht nicht im Schach und hat keinen erlaubten Zug.

## Taktik

reason-motif =
    { $tactic ->
        [fork] eine Gabel
        [pin] eine Fesselung
        [skewer] einen Spieß
        [discovered_attack] einen Abzugsangriff
        [double_check] ein Doppelschach
        [removed_defender] die Beseitigung eines Verteidigers
       *[promotion] eine Umwandlung
    }
reason-trap =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } einen Figurenfang
reason-material =
    { $stance ->
       *[allows] Verliert Material
        [misses] Übersieht einen Materialgewinn
        [finds] Findet einen Materialgewinn
    }
reason-fork = nach { $line } greift { $attacker } { $targets } an
reason-pin = nach { $line } ist { $pinned } gefesselt, denn dahinter steht { $behind }
reason-pinned-guard = nach { $line } ist { $pinned } gefesselt und kann nicht auf { $square } schlagen, denn dahinter steht { $behind }
reason-skewer = nach { $line } greift { $attacker } { $front } an, und dahinter steht { $behind }
reason-discovery = nach { $line } hat { $attacker } freie Bahn auf { $target }
reason-double-check = nach { $line } geben { $checkers } zugleich Schach
reason-trapped = nach { $line } ist { $piece } angegriffen und hat kein sicheres Feld
reason-takes-guard = { $line } schlägt einen Stein, der { $guarded } deckt
reason-threatens = { $line } droht { $mate }
reason-attacks = { $line } greift { $targets } an
reason-attacks-shield = { $line } greift { $front } an, und dahinter steht { $behind }
reason-deflects = { $line } lenkt { $guard } davon ab, { $guarded } zu decken
reason-free =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass { $piece } ungedeckt ist.
reason-takeable =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass man { $piece } mit Gewinn schlagen kann.
reason-hangs = Stellt { $piece } ein.
reason-undefended = Lässt { $piece } ungedeckt.
reason-cheaper = Lässt zu, dass { $attacker } { $piece } schlägt.
reason-outnumbered = Lässt { $piece } ohne genügend Deckung.
reason-bad-trade = Ein schlechter Tausch auf { $square }.
reason-no-recapture = Schlägt nicht zurück: { $line } nimmt { $piece }.

## Was gewonnen wird

reason-one =
    { $piece ->
        [queen] die Dame
       *[other] { WORD($piece, form: "a-acc") }
    }
reason-several =
    { $count ->
        [2] zwei
        [3] drei
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } für { $given }
reason-some-material = Material
reason-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } { $won } gewinnen.
       *[does] Mit { $line } gewinnt { WORD($side) } { $won }.
    }
reason-promotes =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um.
    }
reason-promotes-for =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und dafür { $given } geben.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gibt dafür { $given }.
    }
reason-promotes-and-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und { $won } gewinnen.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gewinnt { $won }.
    }
reason-counting = Was eben geschlagen wurde, ist mitgezählt.
reason-anyway = Das bekommt { WORD($side) } auch nach { $line }, gewinnt dann aber insgesamt weniger.

## Stille Fehler

reason-threat = Übersieht die Drohung { $line }.
reason-better-plan = Verpasst einen stärkeren Plan
reason-king-attack = Erlaubt einen Königsangriff
reason-is-besieged = nach { $line } wird { $piece } bedrängt, denn { $count } Figuren, darunter die Dame, zielen auf seine Nachbarfelder
reason-weak-king = Schwächt den König
reason-is-bare = nach { $line } hat { $piece } auf der { $file }-Linie keinen Bauern in der Nähe
reason-checks = Setzt den König Schachgeboten aus
reason-no-castling = Verliert das Rochaderecht
reason-passed-pawn = Erlaubt einen Freibauern
reason-is-passed = nach { $line } ist { $piece } ein Freibauer
reason-runner = Lässt einen Freibauern laufen
reason-is-far =
    nach { $line } ist { $piece } nur { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } von der Umwandlung entfernt
reason-weak-pawn = Schwächt die Bauern
reason-is-doubled = nach { $line } ist { $piece } ein Doppelbauer
reason-is-isolated = nach { $line } ist { $piece } isoliert
reason-into-pin = Erlaubt eine Fesselung
reason-passive = Lässt eine Figur passiv stehen
reason-is-shut-in = nach { $line } hat { $piece } höchstens ein sicheres Zugfeld
reason-tempo = Lässt eine Figur vertreiben
reason-invasion = Lässt den Gegner eindringen
reason-has-entered = nach { $line } steht { $piece } im feindlichen Lager
reason-outpost = Gibt ein starkes Feld auf
reason-is-outpost = nach { $line } kann { $piece } von keinem Bauern vertrieben werden
reason-bishop-pair = Gibt das Läuferpaar auf
reason-has-pair = nach { $line } hat nur { WORD($side) } zwei Läufer
reason-pawn-ending = Wickelt ins Bauernendspiel ab
reason-queen-trade = Lässt den Damentausch zu

## Lob

reason-sacrifice = Opfert { $piece }: Nach { $line } { $standing }.
reason-mating-sacrifice = Opfert { $piece }, und die Annahme führt zum Matt: { $line }.
reason-only-move = Der einzige gute Zug: Nach dem nächstbesten, { $line }, { $standing }.
