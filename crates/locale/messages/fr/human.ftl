### What people of each rating play, and the level that adapts.

people-rating = Joueurs classés
people-none = Il n’y a aucun coup à jouer ici.
people-note = Prédit d’après des parties de lichess.org.
people-bad-rating = Choisis un classement entre { $least } et { $most }.
people-fault = { $degree ->
    [high] Une faute courante : { $percent } % des joueurs classés { $rating } la font.
    [middle] Une faute qui n’est pas rare : { $percent } % des joueurs classés { $rating } la font.
   *[low] Une faute rare : { $percent } % des joueurs classés { $rating } la font.
}
people-best = { $degree ->
    [high] { $best } était facile à trouver : { $percent } % le trouvent.
    [middle] { $best } demandait de chercher : { $percent } % le trouvent.
   *[low] { $best } était difficile à trouver : { $percent } % le trouvent.
}
people-found = { $percent } % des joueurs classés { $rating } le trouvent.
people-first = À étudier en premier
people-first-why = La plupart des joueurs un peu plus forts évitent ces fautes.

setup-adaptive = Adapter le niveau à mes résultats
setup-resigns = Ferz abandonne les parties perdues et propose la nulle
rating-guess = Commence par une estimation. Après chaque partie d’échecs depuis la position initiale, le niveau suit ton classement.
rating-yours = Ton classement est de { $rating }, après { $count } { $count ->
    [one] partie
   *[other] parties
}. Ferz joue à ce niveau.
rating-now = Ton classement est maintenant de { $rating } ({ $change }).
