error-no-game = There is no game { $id }.
