### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Tablas por ahogado: no hay jugada legal ni jaque
    [insufficient_material] Tablas: ningún bando tiene piezas para ganar
    [dead_position] Tablas: ningún bando puede dar ya jaque mate
    [resignation] Tablas: un bando abandonó, pero el otro no podía ganar
    [fifty_moves] Tablas: cincuenta jugadas sin capturas ni movimientos de peón
    [seventy_five_moves] Tablas: setenta y cinco jugadas sin capturas ni movimientos de peón
    [threefold_repetition] Tablas: la misma posición tres veces
    [fivefold_repetition] Tablas: la misma posición cinco veces
    [seventy_moves] Tablas: setenta jugadas sin capturas ni movimientos de peón
    [agreement] Tablas de mutuo acuerdo
    [time] Tablas: se acabó el tiempo, pero el otro bando no podía ganar
    [adjudication] Tablas por decisión arbitral
   *[other] Tablas
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] ganan por jaque mate
    [stalemate] ganan por ahogado
    [all_pieces_lost] ganan al perder todas sus piezas
    [resignation] ganan: { WORD($loser, form: "the") } abandonaron
    [time] ganan: { WORD($loser, form: "the") } se quedaron sin tiempo
    [forfeit] ganan: { WORD($loser, form: "the") } incumplieron una regla
    [abandoned] ganan: { WORD($loser, form: "the") } dejaron la partida
    [adjudication] ganan por decisión arbitral
   *[other] ganan
}

## Why a command did nothing

refusal-game-over = La partida ha terminado.
refusal-not-your-turn = Todavía no te toca.
refusal-coach-is-waiting = Responde antes al entrenador: retira la jugada o mantenla.
refusal-no-warning = El entrenador no ha avisado de nada.
refusal-nothing-to-undo = No hay jugada que retirar.
refusal-nothing-to-redo = No hay jugada que rehacer.
refusal-not-thinking = Ferz no está pensando: te toca a ti.
refusal-no-offer = Nadie ha ofrecido tablas.
refusal-no-claim = Para reclamar tablas hace falta la misma posición tres veces, o cincuenta jugadas sin capturas ni movimientos de peón.
refusal-which-side = ¿Quién de los dos lo hace?
refusal-not-your-side = Ese bando lo lleva Ferz.
refusal-overtaken = La partida ya había avanzado. Mira otra vez.

## News

play-declined = Ferz rechaza las tablas y prefiere seguir jugando.
play-changed-elsewhere = Esta partida se ha modificado en otro sitio, así que sigue aquí como partida { $id }.
play-branched = La partida { $id } se conserva con su resultado. Esta es una partida nueva.
play-crash-move = Ferz ha tenido que mover sin pensar: { $cause }.
play-crash-coach = El entrenador no ha podido revisar esa jugada: { $cause }.
play-crash-offer = Ferz no ha podido valorar tu oferta y sigue jugando: { $cause }.
play-crash-hint = No hay pista: { $cause }.
play-crash-evaluation = No hay evaluación: { $cause }.
