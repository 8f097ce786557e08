### Die Warnungen des Trainers.

coach-loses-by-force = Das verliert zwingend, beginnend mit { $line }.
coach-had-win = Du konntest den Sieg erzwingen. Schau noch einmal!
coach-had-mate-at-once = Du konntest mattsetzen. Schau noch einmal!
coach-had-mate = Du hattest ein Matt in { $count } Zügen.
coach-allows-mate-at-once = Das erlaubt sofort Matt: { $line }.
coach-allows-mate = Das erlaubt Matt in { $count } Zügen, beginnend mit { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } auf { $from } kann { WORD($piece, form: "your-acc") } auf { $square } schlagen.
coach-had-material = Da konntest du Material gewinnen.
coach-had-better = Du hattest einen viel besseren Zug.
