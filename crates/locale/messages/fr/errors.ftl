error-no-game = Il n’y a pas de partie { $id }.
