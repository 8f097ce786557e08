### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Tu repertorio con blancas
repertoire-title-black = Tu repertorio con negras
repertoire-side = Tu bando
repertoire-positions =
    { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }
repertoire-practise = Practicar
repertoire-analyse = Analizar
repertoire-start = Inicio
repertoire-usual-start = A la posición inicial
repertoire-views = Qué mostrar
repertoire-tab-moves = Jugadas
repertoire-tab-chapters = Capítulos
repertoire-tab-gaps = Lagunas
repertoire-tab-games = Partidas
repertoire-tab-engine = Motor
repertoire-empty = Juega tus aperturas en el tablero y añádelas, o importa un archivo PGN o un estudio de lichess. Puedes soltarlo en esta página.
repertoire-own-moves = Tu jugada
repertoire-reply-moves = Respuestas que cubres
repertoire-own-none = Aún no hay. Juega una y añádela.
repertoire-reply-none = Aún no hay.
repertoire-others = También en las partidas guardadas
repertoire-transposes = Transpone a tus líneas.
repertoire-warning = Se guarda como aviso y no se practica.
repertoire-add =
    { $count ->
        [one] Añadir { $count } jugada
       *[other] Añadir { $count } jugadas
    }
repertoire-add-none = Añadir la línea
repertoire-comment = Comentario
repertoire-save = Guardar
repertoire-delete = Eliminar { $name }
repertoire-deleted = Se eliminó { $name }.
repertoire-rename = Renombrar { $name }
repertoire-read = Abrir { $name } en el tablero de análisis
repertoire-new-chapter = Nuevo capítulo con esta línea
repertoire-chapter-name = Nombre del capítulo
repertoire-unnamed = Capítulo sin nombre
repertoire-more = Mostrar más
repertoire-import-added =
    { $count ->
        [one] Se importó { $count } capítulo.
       *[other] Se importaron { $count } capítulos.
    }
repertoire-import-extended =
    { $count ->
        [one] Se amplió { $count } capítulo.
       *[other] Se ampliaron { $count } capítulos.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } capítulo ya estaba.
       *[other] { $count } capítulos ya estaban.
    }
repertoire-import-bad =
    { $count ->
        [one] Se omitió { $count } capítulo.
       *[other] Se omitieron { $count } capítulos.
    }
repertoire-changed = Tu repertorio ha cambiado en otro lugar y ya lo muestra. Míralo e inténtalo de nuevo.
repertoire-full = No se añadió nada, porque un repertorio tiene límites. Capítulos: { $chapters }. Jugadas: { $moves }. Un archivo de partidas completas va en Partidas.
repertoire-unreadable = Un capítulo está dañado o es demasiado grande, así que no se cambió nada.

## Beside the stored games and the engine

repertoire-source = Partidas que se cuentan
repertoire-own-games = Tus partidas
repertoire-gaps-about = Las respuestas más comunes para las que no tienes jugada.
repertoire-gaps-none = Ninguna partida guardada tiene una respuesta que falte en tus líneas.
repertoire-sample = Solo se cuentan las últimas partidas añadidas: { $count }.
repertoire-share = { $share } ahí
repertoire-player = Tu nombre en las partidas
repertoire-games-none = Ninguna de tus partidas con este color pasa por tu repertorio. Escribe tu nombre arriba o descarga tus partidas:
repertoire-by-player = saliste tú
repertoire-by-opponent = salió el rival
repertoire-by-end = seguidas hasta el final
repertoire-left-player = Jugaste { $move } y no { $expected }
repertoire-left-opponent = Tu rival jugó { $move } y no { $expected }
repertoire-left-end = Tu línea acabó antes de { $move }
repertoire-never-left = La partida acabó dentro de tus líneas
repertoire-newer = Más recientes
repertoire-older = Más antiguas
repertoire-checked = Jugadas revisadas: { $checked } de { $moves }
repertoire-check = Revisar con el motor
repertoire-stop = Parar
repertoire-sound = El motor no objeta ninguna de las jugadas revisadas.
repertoire-fault = { $score } tras { $refutation }. Es mejor { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Preparar a un rival
prepare-about = A partir de sus partidas guardadas: qué juega, dónde falla y dónde se cruza con tu repertorio. Importa antes sus partidas en Partidas.
prepare-name = Nombre del rival
prepare-side = Tu rival llevará
prepare-all-games = Todas las partidas guardadas
prepare-since = Desde el año (opcional)
prepare-go = Preparar
prepare-change = Cambiar
prepare-none-white = «{ $name }» no lleva blancas en ninguna de estas partidas.
prepare-none-black = «{ $name }» no lleva negras en ninguna de estas partidas.
prepare-as-white = { $name } con blancas
prepare-as-black = { $name } con negras
prepare-score = puntúa { $share }
prepare-theirs = Lo que juega aquí tu rival
prepare-against = Lo que le han jugado aquí
prepare-no-moves = Ninguna de sus partidas sigue desde aquí en las primeras veinte jugadas.
prepare-kept = En tu repertorio
prepare-findings = Hallazgos
prepare-openings = Cómo abre
prepare-lines = Líneas principales
prepare-weaknesses = Dónde puntúa mal
prepare-weaknesses-about = Claramente por debajo de su media, en cinco partidas o más. Algunas serán casualidad.
prepare-novelties = Dónde sale de la teoría
prepare-novelties-about = La teoría son las aperturas con nombre y toda posición de otras tres partidas guardadas.
prepare-faults = Hábitos que objeta el motor
prepare-uncovered = Lo que falta en tu repertorio
prepare-surprises = Jugadas tuyas que no ha visto
prepare-no-repertoire = Crea un repertorio para ver dónde se cruza con sus partidas.

## The tree that grows under a position

tree-none = Haz crecer un árbol bajo esta posición: Ferz alarga las líneas que más importan y guarda todo lo que encuentra. Sigue aunque cierres esta pestaña.
tree-not-here = El árbol aún no tiene jugadas aquí.
tree-grow = Crecer
tree-time = Cuánto tiempo
tree-effort = Esfuerzo por posición
tree-quick = Rápido
tree-normal = Normal
tree-deep = Profundo
tree-growing = Creciendo. Nuevas: { $count }; tiempo restante: { $time }.
tree-root = Ir a su raíz
tree-positions =
    { $count ->
        [one] { $count } posición analizada
       *[other] { $count } posiciones analizadas
    }
tree-preferred = Preferir { $move }
tree-ignored = Ignorar { $move }
tree-add-line = Añadir esta línea al árbol
