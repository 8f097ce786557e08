## The store

error-no-game = No existe la partida { $id }.
error-disk-full = El disco está lleno. Todo lo guardado antes está a salvo. Libera espacio y vuelve a intentarlo.
error-store-damaged = El archivo de tus partidas está dañado y se ha dejado como estaba. Restaura una copia o rescata lo legible con «ferz games export».
error-store-foreign = Donde Ferz guarda tus partidas hay un archivo de otro programa, que se ha dejado como estaba. «ferz games list» dice qué archivo mover.
error-store-newer = Tus partidas las guardó un Ferz más nuevo. Actualiza Ferz para abrirlas.
error-store-busy = Otro programa está usando tus partidas. Inténtalo de nuevo en un momento.
error-store-unreachable = Ferz no puede leer o escribir el archivo de tus partidas. Puede que su carpeta sea de solo lectura o que el disco esté lleno.
error-game-lost = La partida { $id } está en una parte dañada del archivo y no se puede leer.
error-game-changed = La partida { $id } se ha cambiado o borrado en otro sitio.
error-game-not-played = La partida { $id } se importó, no se jugó aquí. Ábrela desde Partidas.
error-game-not-chess = La partida { $id } es de { WORD($variant) }, y aquí solo sirven el ajedrez y el ajedrez 960.
error-game-unplayable = La partida { $id } tiene una posición o unas reglas que Ferz no sabe jugar. Se conserva y se puede exportar.

## The server

error-no-page = Esa página no existe.
error-not-understood = Ferz no lo ha entendido. Revisa la dirección o recarga la página.
error-unexpected = Algo ha fallado. Los detalles están en la ventana donde se inició Ferz.
error-too-large = Eso pasa de { $megabytes } MB. Para archivos grandes, usa «ferz games import».
error-too-large-unpacked = Eso pasa de { $megabytes } MB al descomprimirlo. Para archivos grandes, usa «ferz games import».
error-too-much = Eso es más de lo que Ferz admite de una vez.
error-too-many-tabs = Ferz ya está pensando en demasiadas pestañas. Cierra una y vuelve a intentarlo.
error-crashed = El análisis ha fallado; por favor, avísanos de la posición. Tus partidas están guardadas.

## Who may come in

error-other-host = Ferz solo responde en http://127.0.0.1:{ $port } y http://localhost:{ $port }.
error-other-site = Ferz solo responde a su propia página.
error-private = Este Ferz es privado. Abre la dirección completa que mostró «ferz serve».
error-locked-title = Este Ferz es privado
error-locked-yours = Si lo iniciaste tú, abre la dirección completa que mostró { $command }, con su { $secret }. El navegador la recordará en una cookie y tus marcadores funcionarán.
error-locked-theirs = Si lo inició otra persona, ejecuta tú { $command } para tener el tuyo.
