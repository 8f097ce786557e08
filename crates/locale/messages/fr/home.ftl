home-welcome = Apprends de tes propres parties
home-promise = Ferz analyse tes parties sur cet ordinateur, repère tes habitudes et fait de tes erreurs quelques minutes de révision par jour.
home-service = Où joues-tu ?
home-account = Ton pseudo
home-fetch = Récupérer mes parties
home-token = Jeton d’accès (facultatif)
home-token-why = Avec lui, lichess envoie les parties plus vite. Il sert une fois et n’est pas enregistré.
home-or-file = Tu as un fichier de tes parties ? Dépose-le ici.
home-who = Quel joueur es-tu ?
home-name = Un nom que tu portes dans tes parties
home-add = Ajouter
home-today = La révision du jour
home-cards =
    { $count ->
        [one] position
       *[other] positions
    } à réviser
home-share-mistake = Tes erreurs
home-start = Commencer la révision
home-done = Tout est fait pour aujourd’hui.
home-first-mistakes = Tes premières erreurs à réviser arrivent dans un instant.
home-games = Tes parties
home-reviewed = { $count } sur { $total } analysées
home-sync = Récupérer les nouvelles parties
home-synced = dernière fois : { $when }
home-more = Ajouter un compte ou un nom
home-disown = Retirer { $name }
home-disowned = { $name } ne compte plus comme toi. Les parties sont conservées.
home-fetching = Récupération des parties…
home-stop = Arrêter
home-reviewing = Analyse en cours, les plus récentes d’abord : encore { $count }
home-yielding = Les analyses attendent pendant qu’une partie se joue.
home-paused = Les analyses sont en pause.
home-pause = Pause
home-resume = Reprendre
home-all-insights = Tout le bilan
home-about-practice = Quelques positions par jour, juste avant que tu les oublies
home-about-insights = Où tes parties se gagnent et se perdent
home-about-puzzles = De la tactique à ton niveau, par thème
home-about-repertoire = Tes ouvertures, et où tes parties les ont quittées

sync-imported =
    { $name } sur { $service } : { $count } { $count ->
        [one] nouvelle partie
       *[other] nouvelles parties
    }.
sync-known = Déjà enregistrées : { $count }.
sync-variants = D’autres variantes, donc non analysées : { $count }.
sync-in-progress = Encore en cours, à venir plus tard : { $count }.
sync-no-moves = Reçues sans coups lisibles par Ferz : { $count }.
sync-waiting = { $service } demande une pause. Reprise dans { $seconds } s.
sync-stopped = Arrêté. La prochaine fois reprendra ici.
sync-bad-service = Le service est lichess ou chess.com.
sync-bad-name = Un pseudo n’a que des lettres sans accent, des chiffres, - et _.
sync-bad-server = L’adresse d’un serveur commence par http:// ou https:// et n’a pas de paramètres.
sync-bad-token = Le jeton n’a pas été envoyé : il a des caractères étranges, ou la connexion n’est pas chiffrée.
sync-token-refused = lichess refuse le jeton. Crées-en un autre, ou passe-t’en.
sync-unknown = Il n’y a pas de compte « { $name } » sur { $service }.
sync-closed = Le compte « { $name } » sur { $service } a été fermé.
sync-unreachable = Ferz n’arrive pas à joindre { $service }. Cet ordinateur est-il connecté ?
sync-broken-off = La réponse de { $service } s’est interrompue. Réessaie : rien n’est perdu.
sync-limited = { $service } a reçu trop de requêtes d’ici. Réessaie plus tard.
sync-redirected = La réponse de { $service } renvoie ailleurs, et Ferz ne la suit pas. Ce réseau demande-t-il une connexion ?
sync-status = { $service } a répondu par l’erreur { $status }. Réessaie plus tard : rien n’est perdu.
sync-unreadable = Ferz ne peut pas lire la réponse de { $service }. Réessaie plus tard : rien n’est perdu.

profile-title = Profils
profile-about = Chaque personne qui utilise cet ordinateur peut avoir ses parties, ses progrès et son classement.
profile-default = Par défaut
profile-current = Profil : { $name }
profile-new = Nom du nouveau profil
profile-rename = Renommer { $name }
profile-save = Enregistrer
profile-removed = { $name } (retiré)
profile-restore = Restaurer
profile-unknown = Il n’y a pas de profil « { $name } ». Il a peut-être été renommé ou retiré.
profile-taken = Il y a déjà un profil « { $name } ».
profile-bad-name = Le nom d’un profil a au plus { $most } lettres, chiffres, espaces, - et _.
