### Los avisos del entrenador.

coach-loses-by-force = Eso pierde por fuerza, empezando por { $line }.
coach-had-win = Tenías una victoria forzada. ¡Mira otra vez!
coach-had-mate-at-once = Podías dar jaque mate. ¡Mira otra vez!
coach-had-mate = Tenías un mate en { $count } jugadas.
coach-allows-mate-at-once = Eso permite un mate inmediato: { $line }.
coach-allows-mate = Eso permite un mate en { $count }, empezando por { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } de { $from } puede capturar { WORD($piece, form: "your") } de { $square }.
coach-had-material = Ahí podías ganar material.
coach-had-better = Tenías una jugada mucho mejor.
