home-welcome = Aprende de tus propias partidas
home-promise = Ferz revisa tus partidas en este ordenador, descubre tus hábitos y convierte tus errores en unos minutos de práctica al día.
home-service = ¿Dónde juegas?
home-account = Tu nombre de usuario
home-fetch = Traer mis partidas
home-token = Token de acceso (opcional)
home-token-why = Con él, lichess envía las partidas más rápido. Se usa una vez y no se guarda.
home-or-file = ¿Tienes un archivo con tus partidas? Suéltalo aquí.
home-who = ¿Qué jugador eres?
home-name = Un nombre que usas en tus partidas
home-add = Añadir
home-today = La práctica de hoy
home-cards =
    { $count ->
        [one] posición
       *[other] posiciones
    } para practicar
home-share-mistake = Tus errores
home-start = Empezar a practicar
home-done = Todo hecho por hoy.
home-first-mistakes = Tus primeros errores para practicar llegarán enseguida.
home-games = Tus partidas
home-reviewed = { $count } de { $total } revisadas
home-sync = Traer partidas nuevas
home-synced = última vez: { $when }
home-more = Añadir una cuenta o un nombre
home-disown = Quitar { $name }
home-disowned = { $name } ya no cuenta como tú. Las partidas se conservan.
home-fetching = Trayendo partidas…
home-stop = Detener
home-reviewing = Revisando, las más nuevas primero: quedan { $count }
home-yielding = Las revisiones esperan mientras se juega una partida.
home-paused = Las revisiones están en pausa.
home-pause = Pausar
home-resume = Continuar
home-all-insights = Todas las estadísticas
home-about-practice = Unas posiciones al día, cada una justo antes de que la olvides
home-about-insights = Dónde ganas y pierdes tus partidas
home-about-puzzles = Táctica de tu nivel, por temas
home-about-repertoire = Tus aperturas, y dónde se apartaron tus partidas

sync-imported =
    { $name } en { $service }: { $count } { $count ->
        [one] partida nueva
       *[other] partidas nuevas
    }.
sync-known = Ya guardadas: { $count }.
sync-variants = De otras variantes, que no se revisan: { $count }.
sync-in-progress = Aún en juego, llegarán más tarde: { $count }.
sync-no-moves = Enviadas sin jugadas que Ferz pueda leer: { $count }.
sync-waiting = { $service } pide una pausa. Seguimos en { $seconds } s.
sync-stopped = Detenido. La próxima vez seguirá desde aquí.
sync-bad-service = El servicio es lichess o chess.com.
sync-bad-name = El nombre de una cuenta solo tiene letras sin acentos, cifras, - y _.
sync-bad-server = La dirección de un servidor empieza por http:// o https:// y no lleva parámetros.
sync-bad-token = No se ha enviado el token: tiene caracteres extraños o la conexión no está cifrada.
sync-token-refused = lichess no acepta el token. Crea otro o prescinde de él.
sync-unknown = No hay ninguna cuenta «{ $name }» en { $service }.
sync-closed = La cuenta «{ $name }» de { $service } está cerrada.
sync-unreachable = Ferz no puede conectar con { $service }. ¿Hay conexión a internet?
sync-broken-off = La respuesta de { $service } se ha cortado. Inténtalo de nuevo: no se pierde nada.
sync-limited = { $service } ha recibido demasiadas peticiones desde aquí. Inténtalo más tarde.
sync-redirected = La respuesta de { $service } remite a otro sitio, y Ferz no la sigue. ¿Pide esta red iniciar sesión?
sync-status = { $service } ha respondido con el error { $status }. Inténtalo más tarde: no se pierde nada.
sync-unreadable = Ferz no puede leer la respuesta de { $service }. Inténtalo más tarde: no se pierde nada.

profile-title = Perfiles
profile-about = Cada persona que use este ordenador puede tener sus partidas, su progreso y su puntuación.
profile-default = Predeterminado
profile-current = Perfil: { $name }
profile-new = Nombre del nuevo perfil
profile-rename = Cambiar el nombre de { $name }
profile-save = Guardar
profile-removed = { $name } (quitado)
profile-restore = Restaurar
profile-unknown = No existe el perfil «{ $name }». Puede que se haya renombrado o quitado.
profile-taken = Ya existe el perfil «{ $name }».
profile-bad-name = El nombre de un perfil tiene hasta { $most } letras, cifras, espacios, - y _.
