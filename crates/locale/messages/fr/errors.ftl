## The store

error-no-game = Il n’y a pas de partie { $id }.
error-disk-full = Le disque est plein. Tout ce qui était enregistré est intact. Fais de la place, puis réessaie.
error-store-damaged = Le fichier de tes parties est abîmé et n’a pas été modifié. Restaure une copie, ou sauve ce qui est lisible avec « ferz games export ».
error-store-foreign = Le fichier d’un autre programme occupe la place de tes parties, et n’a pas été modifié. « ferz games list » indique lequel déplacer.
error-store-newer = Tes parties ont été enregistrées par un Ferz plus récent. Mets Ferz à jour pour les ouvrir.
error-store-busy = Un autre programme utilise tes parties. Réessaie dans un instant.
error-store-unreachable = Ferz ne peut pas lire ou écrire le fichier de tes parties. Son dossier est peut-être en lecture seule, ou le disque plein.
error-game-lost = La partie { $id } se trouve dans une zone abîmée du fichier et est illisible.
error-game-changed = La partie { $id } a été modifiée ou supprimée ailleurs.
error-game-not-played = La partie { $id } a été importée, pas jouée ici. Ouvre-la depuis Parties.
error-game-not-chess = La partie { $id } est de la variante { WORD($variant) } ; ici, seuls les échecs et le Chess960 sont possibles.
error-game-unplayable = La partie { $id } a une position ou des règles que Ferz ne sait pas jouer. Elle est conservée et peut être exportée.

## The server

error-no-page = Cette page n’existe pas.
error-not-understood = Ferz n’a pas compris. Vérifie l’adresse, ou recharge la page.
error-unexpected = Quelque chose n’a pas marché. Les détails sont dans la fenêtre où Ferz a été lancé.
error-too-large = Cela dépasse { $megabytes } Mo. Pour les gros fichiers, utilise « ferz games import ».
error-too-large-unpacked = Cela dépasse { $megabytes } Mo une fois décompressé. Pour les gros fichiers, utilise « ferz games import ».
error-too-much = C’est plus que Ferz n’accepte en une fois.
error-too-many-tabs = Ferz réfléchit déjà dans trop d’onglets. Ferme-en un, puis réessaie.
error-crashed = La recherche a planté ; merci de signaler la position. Tes parties sont enregistrées.

## Who may come in

error-other-host = Ferz ne répond qu’aux adresses http://127.0.0.1:{ $port } et http://localhost:{ $port }.
error-other-site = Ferz ne répond qu’à sa propre page.
error-private = Ce Ferz est privé. Ouvre l’adresse complète affichée par « ferz serve ».
error-locked-title = Ce Ferz est privé
error-locked-yours = Si c’est toi qui l’as lancé, ouvre l’adresse complète affichée par { $command }, avec son { $secret }. Le navigateur la retiendra dans un cookie, et tes favoris fonctionneront.
error-locked-theirs = Si c’est quelqu’un d’autre, lance toi-même { $command } pour avoir le tien.
