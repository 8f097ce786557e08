### Предупреждения тренера.

coach-loses-by-force = Это форсированно проигрывает, начиная с { $line }.
coach-had-win = У тебя был форсированный выигрыш. Посмотри ещё раз!
coach-had-mate-at-once = Можно было поставить мат. Посмотри ещё раз!
coach-had-mate = У тебя был { reason-mate }.
coach-allows-mate-at-once = Это сразу допускает мат: { $line }.
coach-allows-mate = Это допускает { reason-mate }, начиная с { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker)) } с { $from } может взять { WORD($piece, form: "your-acc") } на { $square }.
coach-had-material = Здесь можно было выиграть материал.
coach-had-better = Был ход намного лучше.
