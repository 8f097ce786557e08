error-no-game = No existe la partida { $id }.
