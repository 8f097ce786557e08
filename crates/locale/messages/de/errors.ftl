error-no-game = Es gibt keine Partie { $id }.
