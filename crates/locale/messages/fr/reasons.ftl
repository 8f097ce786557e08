### Pourquoi un coup est bon ou mauvais.

## Morceaux de phrases

reason-piece = { WORD($piece, form: "the") } en { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } et { $second }
reason-plain = { $head }.
reason-detail = { $head } : { $detail }.
reason-line = { $head } : { $line }.
reason-starting = { $head }, en commençant par { $line }.
reason-stance =
    { $stance ->
       *[allows] Permet
        [misses] Manque
        [finds] Trouve
    } { $what }

## Évaluations

reason-level = la position est égale ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] ont un léger avantage
        [clear] ont un net avantage
        [winning] sont gagnants
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } ont un mat forcé
reason-with = Avec { $line }, { $standing }.
reason-now = Maintenant, { $standing }.
reason-best = Le meilleur coup était { $line }.

## Mats et nulles

reason-mate = un mat en { $count }
reason-back-rank-mate = un mat du couloir en { $count }
reason-draw =
    Permet une nulle par { $rule ->
        [stalemate] pat
        [repetition] répétition
        [fifty] la règle des cinquante coups
       *[dead] position morte
    }
reason-stalemate = Pat : { WORD($side, form: "the") } ne sont pas en échec et n’ont aucun coup légal.

## Tactique

reason-motif =
    { $tactic ->
        [fork] une fourchette
        [pin] un clouage
        [skewer] une enfilade
        [discovered_attack] une attaque à la découverte
        [double_check] un échec double
        [removed_defender] l’élimination d’un défenseur
       *[promotion] une promotion
    }
reason-trap =
    { $stance ->
       *[allows] Laisse enfermer une pièce
        [misses] Manque un moyen d’enfermer une pièce
        [finds] Trouve un moyen d’enfermer une pièce
    }
reason-material =
    { $stance ->
       *[allows] Perd du matériel
        [misses] Manque un gain de matériel
        [finds] Trouve un gain de matériel
    }
reason-fork = après { $line }, { $attacker } attaque { $targets }
reason-pin = après { $line }, { $pinned } subit un clouage, car { $behind } se trouve derrière
reason-pinned-guard = après { $line }, { $pinned } ne peut pas prendre en { $square }, car { $behind } se trouve derrière
reason-skewer = après { $line }, { $attacker } attaque { $front }, et { $behind } se trouve derrière
reason-discovery = après { $line }, { $attacker } a la voie libre vers { $target }
reason-double-check = après { $line }, { $checkers } font échec en même temps
reason-trapped = après { $line }, { $piece } est en prise et n’a aucune case sûre
reason-takes-guard = { $line } prend une pièce qui défend { $guarded }
reason-threatens = { $line } menace { $mate }
reason-attacks = { $line } attaque { $targets }
reason-attacks-shield = { $line } attaque { $front }, et { $behind } se trouve derrière
reason-deflects = { $line } dévie { $guard }, qui défendait { $guarded }
reason-free =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } que { $piece } est sans défense.
reason-takeable =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } qu’on peut prendre { $piece } avec profit.
reason-hangs = Met { $piece } en prise, sans aucune défense.
reason-undefended = Laisse { $piece } sans défense.
reason-cheaper = Laisse { $attacker } prendre { $piece }.
reason-outnumbered = Laisse { $piece } sans assez de défenseurs.
reason-bad-trade = Un mauvais échange en { $square }.
reason-no-recapture = Ne reprend pas : { $line } capture { $piece }.

## Ce qui est gagné

reason-one =
    { $piece ->
        [queen] la dame
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] deux
        [3] trois
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } contre { $given }
reason-some-material = du matériel
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] gagneraient
       *[does] gagnent
    } { $won } par { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion par { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion, en cédant { $given }, par { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient un pion à promotion et gagneraient
       *[does] mènent un pion à promotion et gagnent
    } { $won } par { $line }.
reason-counting = Cela compte ce qui vient d’être pris.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } l’obtiennent aussi après { $line }, mais gagnent moins au total.

## Erreurs tranquilles

reason-threat = Néglige la menace { $line }.
reason-better-plan = Manque un plan plus fort
reason-king-attack = Permet une attaque sur le roi
reason-is-besieged = après { $line }, { $count } pièces, dont la dame, visent les cases qui entourent { $piece }
reason-weak-king = Affaiblit le roi
reason-is-bare = après { $line }, { $piece } n’a aucun pion près de lui sur la colonne { $file }
reason-checks = Expose le roi aux échecs
reason-no-castling = Perd le droit de roquer
reason-passed-pawn = Permet un pion passé
reason-is-passed = après { $line }, aucun pion ne peut arrêter { $piece }
reason-runner = Laisse filer un pion passé
reason-is-far =
    après { $line }, { $piece } est à { $count ->
        [one] un pas
       *[other] { $count } pas
    } de la promotion
reason-weak-pawn = Affaiblit les pions
reason-is-doubled = après { $line }, { $piece } est doublé
reason-is-isolated = après { $line }, { $piece } est isolé
reason-into-pin = Permet un clouage
reason-passive = Laisse une pièce passive
reason-is-shut-in = après { $line }, { $piece } a tout au plus une case sûre où aller
reason-tempo = Laisse chasser une pièce
reason-invasion = Laisse entrer l’adversaire
reason-has-entered = après { $line }, { $piece } se trouve dans le camp adverse
reason-outpost = Cède une case forte
reason-is-outpost = après { $line }, aucun pion ne peut chasser { $piece }
reason-bishop-pair = Cède la paire de fous
reason-has-pair = après { $line }, seuls { WORD($side, form: "the") } ont deux fous
reason-pawn-ending = Entre dans une finale de pions
reason-queen-trade = Permet l’échange des dames

## Éloges

reason-sacrifice = Sacrifie { $piece } : après { $line }, { $standing }.
reason-mating-sacrifice = Sacrifie { $piece }, et accepter permet le mat : { $line }.
reason-only-move = Le seul bon coup : après le meilleur des autres, { $line }, { $standing }.
