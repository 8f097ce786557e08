home-welcome = Учись на своих партиях
home-promise = Ferz разбирает твои партии на этом компьютере, находит твои привычки и превращает ошибки в несколько минут занятий в день.
home-service = Где ты играешь?
home-account = Твоё имя там
home-fetch = Загрузить мои партии
home-token = Токен доступа (необязательно)
home-token-why = С ним lichess отдаёт партии быстрее. Он используется один раз и не сохраняется.
home-or-file = Есть файл с твоими партиями? Перетащи его сюда.
home-who = Какой из игроков — ты?
home-name = Твоё имя в партиях
home-add = Добавить
home-today = Занятие на сегодня
home-cards =
    { $count ->
        [one] позиция
        [few] позиции
       *[many] позиций
    } для занятия
home-share-mistake = Твои ошибки
home-start = Начать занятие
home-done = На сегодня всё.
home-first-mistakes = Первые ошибки для занятия сейчас появятся.
home-games = Твои партии
home-reviewed = Разобрано { $count } из { $total }
home-sync = Загрузить новые партии
home-synced = загружено { $when }
home-more = Добавить аккаунт или имя
home-disown = Убрать { $name }
home-disowned = { $name } больше не считается тобой. Партии сохранены.
home-fetching = Идёт загрузка партий…
home-stop = Остановить
home-reviewing = Идёт разбор, начиная с новых: осталось { $count }
home-yielding = Разбор ждёт, пока идёт партия.
home-paused = Разбор приостановлен.
home-pause = Пауза
home-resume = Продолжить
home-all-insights = Вся статистика
home-about-practice = Несколько позиций в день, каждая до того, как забудется
home-about-insights = Где ты выигрываешь и проигрываешь партии
home-about-puzzles = Тактика твоего уровня, по темам
home-about-repertoire = Твои дебюты и где партии от них отклонились

sync-imported =
    { $name } на { $service }: { $count } { $count ->
        [one] новая партия
        [few] новые партии
       *[many] новых партий
    }.
sync-known = Уже были сохранены: { $count }.
sync-variants = В других вариантах, без разбора: { $count }.
sync-in-progress = Ещё идут и загрузятся позже: { $count }.
sync-no-moves = Пришли без ходов, которые Ferz может прочесть: { $count }.
sync-waiting = { $service } просит подождать. Продолжим через { $seconds } с.
sync-stopped = Остановлено. В следующий раз загрузка продолжится с этого места.
sync-bad-service = Сайт — это lichess или chess.com.
sync-bad-name = В имени аккаунта бывают только латинские буквы, цифры, - и _.
sync-bad-server = Адрес сервера начинается с http:// или https:// и не содержит параметров.
sync-bad-token = Токен не отправлен: в нём недопустимые символы или соединение не зашифровано.
sync-token-refused = lichess не принимает токен. Создай новый или обойдись без него.
sync-unknown = На { $service } нет аккаунта «{ $name }».
sync-closed = Аккаунт «{ $name }» на { $service } закрыт.
sync-unreachable = Ferz не может связаться с { $service }. Есть ли подключение к интернету?
sync-broken-off = Ответ { $service } оборвался. Попробуй ещё раз: ничего не потеряно.
sync-limited = { $service } получил отсюда слишком много запросов. Попробуй позже.
sync-redirected = Ответ { $service } ведёт на другой адрес, и Ferz туда не пойдёт. Может быть, в этой сети нужно войти?
sync-status = { $service } ответил ошибкой { $status }. Попробуй позже: ничего не потеряно.
sync-unreadable = Ferz не может прочесть ответ { $service }. Попробуй позже: ничего не потеряно.

profile-title = Профили
profile-about = У каждого, кто пользуется этим компьютером, могут быть свои партии, успехи и рейтинг.
profile-default = Основной
profile-current = Профиль: { $name }
profile-new = Имя нового профиля
profile-rename = Переименовать { $name }
profile-save = Сохранить
profile-removed = { $name } (удалён)
profile-restore = Вернуть
profile-unknown = Профиля «{ $name }» нет. Возможно, его переименовали или удалили.
profile-taken = Профиль «{ $name }» уже есть.
profile-bad-name = В имени профиля может быть до { $most } букв, цифр, пробелов, - и _.
