error-no-game = Нет партии { $id }.
