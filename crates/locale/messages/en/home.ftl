### The coach's home page, syncing, and profiles.

home-welcome = Learn from your own games
home-promise = Ferz reviews your games on this computer, finds your habits, and turns your mistakes into a few minutes of practice a day.
home-service = Where do you play?
home-account = Your name there
home-fetch = Fetch my games
home-token = Access token (optional)
home-token-why = With one, lichess sends games faster. It is used once, and not saved.
home-or-file = Have a file of your games? Drop it here.
home-who = Which player are you?
home-name = A name that you have in games
home-add = Add
home-today = Today’s practice
home-cards =
    { $count ->
        [one] position
       *[other] positions
    } to practise
home-share-mistake = Your mistakes
home-start = Start practising
home-done = All done for today.
home-first-mistakes = Your first mistakes to practise will be here in a moment.
home-games = Your games
home-reviewed = { $count } of { $total } reviewed
home-sync = Fetch new games
home-synced = fetched { $when }
home-more = Add an account or a name
home-disown = Remove { $name }
home-disowned = { $name } no longer counts as you. The games are kept.
home-fetching = Fetching games…
home-stop = Stop
home-reviewing = Reviewing, the newest first: { $count } to go
home-yielding = Reviews wait while a game is being played.
home-paused = Reviews are paused.
home-pause = Pause
home-resume = Go on
home-all-insights = All insights
home-about-practice = A few positions a day, each just before you would forget it
home-about-insights = Where your games are won and lost
home-about-puzzles = Tactics at your level, by theme
home-about-repertoire = Your openings, and where your games left them

## Syncing

sync-imported =
    { $name } on { $service }: { $count } { $count ->
        [one] new game
       *[other] new games
    }.
sync-known = Already stored: { $count }.
sync-variants = Of other variants, and so not reviewed: { $count }.
sync-in-progress = Still being played, to come later: { $count }.
sync-no-moves = Sent without moves that Ferz can read: { $count }.
sync-waiting = { $service } asks for a pause. Going on in { $seconds } s.
sync-stopped = Stopped. The next sync goes on from here.
sync-bad-service = The service is lichess or chess.com.
sync-bad-name = An account’s name has only Latin letters, digits, - and _.
sync-bad-server = A server’s address begins with http:// or https://, and has no query.
sync-bad-token = The token was not sent: it has odd characters, or the connection is not encrypted.
sync-token-refused = lichess does not accept the token. Make a new one, or do without.
sync-unknown = There is no account “{ $name }” on { $service }.
sync-closed = The account “{ $name }” on { $service } has been closed.
sync-unreachable = Ferz cannot reach { $service }. Is this computer online?
sync-broken-off = The answer from { $service } broke off. Try again: nothing is lost.
sync-limited = { $service } has had too many requests from here. Try again later.
sync-redirected = The answer from { $service } points elsewhere, and Ferz does not follow. Does this network want a login?
sync-status = { $service } answered with error { $status }. Try again later: nothing is lost.
sync-unreadable = Ferz cannot read the answer from { $service }. Try again later: nothing is lost.

## Profiles

profile-title = Profiles
profile-about = Everyone who shares this computer can have their own games, progress and rating.
profile-default = Default
profile-current = Profile: { $name }
profile-new = A new profile’s name
profile-rename = Rename { $name }
profile-save = Save
profile-removed = { $name } (removed)
profile-restore = Restore
profile-unknown = There is no profile “{ $name }”. It may have been renamed or removed.
profile-taken = There is a profile “{ $name }” already.
profile-bad-name = A profile’s name has up to { $most } letters, digits, spaces, - and _.
