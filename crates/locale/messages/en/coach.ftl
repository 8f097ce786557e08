### The coach’s warnings.

coach-loses-by-force = That loses by force, starting { $line }.
coach-had-win = You had a forced win. Look again!
coach-had-mate-at-once = You could have given checkmate. Look again!
coach-had-mate = You had a checkmate in { $count } moves.
coach-allows-mate-at-once = That allows checkmate at once: { $line }.
coach-allows-mate = That allows checkmate in { $count }, starting { $line }.
coach-can-be-taken = { CAPITAL(WORD($piece, form: "your")) } on { $square } can be taken by { WORD($attacker, form: "the") } on { $from }.
coach-had-material = You could have won material there.
coach-had-better = You had a much better move.
