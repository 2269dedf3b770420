### Model-made translation of ../en/screens.ftl.

page-title = Siege & Sow
page-home = Accueil
page-confirm = Touchez encore pour jouer
page-back = Retour
page-close = Fermer
page-rules = Règles
page-analysis = Analyse
page-board = Plateau : { $game }
page-unknown = Cette page n’existe pas
page-loading = Chargement…
page-language = Langue
page-choose-game = Choisissez un jeu

game-name = { $game ->
    [ringo] Ringo
    [sowing] Semailles
   *[oware] Oware
}
game-pitch = { $game ->
    [ringo] Un siège en cercle. Sept attaquants contre quatre défenseurs agiles.
    [sowing] Un mancala africain. Divisez vos paires et récoltez en chemin.
   *[oware] L’awalé (ou wari), le mancala des tournois. Il faut 25 graines.
}
option-name = { $option ->
    [sanctuary] Sanctuaire
    [must-capture] Prise obligatoire
    [safe-pair] Paire sûre
    [short-reach] Courte portée
    [must-split] Division obligatoire
   *[play-out] Jusqu’au bout
}
option-effect = { $option ->
    [sanctuary] Les défenseurs ne sautent pas par-dessus la citadelle : un attaquant y est à l’abri.
    [must-capture] Le défenseur qui peut prendre y est obligé ; l’attaquant reste libre de choisir.
    [safe-pair] Le deuxième attaquant dans la citadelle gagne aussitôt, sans saut de la dernière chance.
    [short-reach] Un défenseur ne déloge qu’un attaquant voisin, mais garde son saut long.
    [must-split] Une paire ne se joue qu’une graine à la fois.
   *[play-out] Avec une dernière graine par rangée, on continue jusqu’à ce qu’elles soient prises ou dans la même rangée.
}

home-tagline = Trois jeux de plateau anciens, sans compte.
home-first-visit = Apprenez-en un en cinq minutes.
home-learn = Apprendre
home-puzzles = Problèmes
home-computer = Défier l’ordinateur
home-play = Défier { $name }
home-friend = Jouer à deux
home-here = Sur cet appareil
home-online-note = Envoyez un seul lien. Jouez en direct, ou un coup par jour.
home-options = Options
home-continue = Continuer
home-progress = Progression
home-progress-note = Quoi travailler
home-practice = Séance du jour
home-due = { $count ->
    [one] 1 erreur à corriger
   *[other] { $count } erreurs à corriger
}
home-due-and-puzzle = { $count ->
    [one] 1 erreur, 1 problème
   *[other] { $count } erreurs, 1 problème
}
home-streak = { $days ->
    [0] Lancez-vous
    [one] Déjà 1 jour
   *[other] { $days } jours de suite
}
home-back-up = Exporter une sauvegarde
home-teachers = Pour les enseignants
home-offline = Fonctionne hors ligne

setup-opponent = Adversaire
setup-computer = Ordinateur
setup-friend = Un ami
setup-where = Où est votre ami ?
setup-same-screen = Ici
setup-online = En ligne
setup-by-link = Par lien
setup-watch = Regarder
setup-watch-note = Deux niveaux de l’ordinateur s’affrontent.
setup-facing-note = Pour une tablette posée entre vous : chacun lit de son côté.
setup-by-link-note = Jouez un coup et envoyez le lien. Votre adversaire répond par un autre lien.
setup-online-note = Les coups et les noms circulent chiffrés, par des relais que d’autres font tourner. Un relais voit votre adresse IP et le moment où vous jouez.
setup-level = Niveau
setup-beaten = battu
setup-level-of = Niveau ({ $side })
setup-side = Votre camp
setup-attack-or-defend = Attaquer ou défendre ?
setup-attack = Attaquer
setup-defend = Défendre
setup-moves-first = joue en premier
setup-moves-second = joue en second
setup-unbeatable = Dans ce camp, impossible de battre Parfait, même en jouant sans faute.
setup-more = Plus
setup-preset = Règles
setup-balanced = Équilibrées
setup-traditional = Traditionnelles
setup-balance-note = Les règles traditionnelles favorisent le défenseur. Les règles équilibrées ajoutent la Prise obligatoire, qui donne sa chance à l’attaquant.
setup-series = Parties de la série
setup-games = { $games } parties
setup-series-note = Chacun commence à son tour, et le plus grand total de graines l’emporte.
setup-clock = Pendule
setup-no-clock = Sans
setup-custom-clock = Autre
setup-minutes = Minutes par joueur
setup-increment = Secondes par coup
setup-whole-number = Tapez un nombre entier de { $least } à { $most }.
setup-clock-note = Minutes par joueur, plus les secondes gagnées à chaque coup.
setup-start = Jouer
setup-invite = Créer l’invitation
setup-no-relays = Le jeu en ligne n’est pas disponible ici. Vous pouvez toujours jouer par lien.

settings-title = Réglages
settings-name = { $setting ->
    [theme] Thème
    [speed] Animation
    [sound] Son
    [coordinates] Coordonnées
    [confirm] Confirmation tactile
   *[strict] Partie sans aide
}
settings-effect = { $setting ->
    [sound] Un léger clic pour chaque graine et chaque pion, et un tintement à votre tour en ligne.
    [coordinates] Le nom des cases et des trous, sur le plateau.
    [confirm] Un coup joué au doigt attend un second appui.
   *[strict] Ni annulation, ni indice, ni analyse avant la fin de la partie.
}
settings-theme = { $value ->
    [light] Clair
    [dark] Sombre
   *[system] Automatique
}
settings-speed = { $value ->
    [slow] Lente
    [fast] Rapide
    [none] Aucune
   *[normal] Normale
}

link-damaged = Ce lien est endommagé
link-too-long = Il dépasse { $limit } caractères : aucune partie n’en demande autant.
link-cut-short = Il en manque la fin, et donc peut-être des coups. Redemandez-le, ou copiez-le en entier.
link-no-rules = Il n’indique pas à quel jeu jouer : il lui manque le champ « rules ».
link-unknown-game = Ses règles mentionnent « { $name } », qui n’est pas un jeu de ce site.
link-unknown-option = Ses règles mentionnent « { $name } », qui n’est pas une option de ce jeu.
link-position = Sa position n’est pas valide. { $reason }
link-move = Le coup { $number }, « { $text } », ne peut pas être joué. { $reason }
link-field = Son champ « { $name } » ne peut pas valoir « { $value } ».
link-salvage = { $moves ->
    [0] Ouvrir la partie à son début
   *[other] Ouvrir la partie jusqu’au coup { $moves }
}
invalid-ringo = Une position doit donner six anneaux de huit cases, les attaquants dans la citadelle et le camp qui joue.
invalid-attackers = Il y a { $count } attaquants, pour un maximum de 7.
invalid-defenders = Il y a { $count } défenseurs, pour un maximum de 4.
invalid-citadel = La citadelle contient { $count } attaquants, pour 2 places.
invalid-pits = Une position doit donner douze trous, deux greniers et le camp qui joue.
invalid-seeds = Le total des graines est de { $count }, au lieu de 48.

games-title = Parties
games-none = Rien pour l’instant. Les parties s’enregistrent au fil du jeu, et vous pouvez déposer ou coller un fichier de parties sur cette page.
games-none-found = Aucune partie ne correspond.
games-count = { $count ->
    [one] { $count } partie est enregistrée dans ce navigateur.
   *[other] { $count } parties sont enregistrées dans ce navigateur.
}
games-back-up = { games-count } Il ne garantit pas de conserver ses données : exportez une sauvegarde de temps en temps.
games-with-progress = L’export contient aussi votre progression.
games-safari = Ce navigateur efface les parties enregistrées après sept jours sans visite.
games-safari-advice = { games-count } { games-safari } Exportez une sauvegarde. L’appli de l’écran d’accueil garde ses parties, mais démarre vide : importez-y la sauvegarde.
games-own-storage = Cette appli garde ses parties à part de celles de Safari. Pour reprendre les vôtres, exportez-les dans Safari et importez-les ici.
games-unavailable = Le stockage de ce navigateur est bloqué ou plein : impossible d’y enregistrer des parties. Vous pouvez tout de même jouer, et télécharger une partie depuis son menu.
games-unexported = { $count ->
    [one] { $count } entrée illisible n’a pas été exportée. Vous pouvez la télécharger depuis sa ligne.
   *[other] { $count } entrées illisibles n’ont pas été exportées. Vous pouvez les télécharger depuis leur ligne.
}
games-import = Importer
games-paste = Coller
games-export = Tout exporter
games-record = Transcription
games-copy = Copie
games-stated-result = Résultat noté : { $result }
games-commented = Commentée
games-search = Chercher par nom
games-filter = { $by ->
    [game] Jeu
    [opponent] Adversaire
   *[result] Résultat
}
games-filter-value = { $value ->
    [computer] { setup-computer }
    [screen] { home-here }
    [online] { setup-online }
    [link] { setup-by-link }
    [watch] { setup-watch }
    [analysis] { page-analysis }
    [unfinished] En cours
    [finished] Terminées
    [won] Gagnées
    [lost] Perdues
    [drawn] Nulles
   *[all] Tous
}
games-rename = Renommer
games-name = Nom de la partie
games-save = Enregistrer
games-download = Télécharger
games-delete = Supprimer
games-deleted = Partie « { $name } » supprimée
games-deleted-lately = Corbeille
games-deleted-kept = Une partie supprimée reste ici { $days } jours.
games-restore = Restaurer
games-forget = Les effacer pour de bon
games-forget-sure = Oui, les effacer
games-more = Voir plus
games-damaged = Partie endommagée
games-newer = Partie d’une version plus récente
games-kept = Elle ne peut pas être ouverte ici, mais reste intacte ({ $id }).

import-title = Import de parties
import-reading = Lecture
import-stop = Arrêter
import-open = Ouvrir la partie
import-show = Voir mes parties
import-added = { $count ->
    [one] { $count } partie a été enregistrée.
   *[other] { $count } parties ont été enregistrées.
}
import-merged = { $count ->
    [one] Une partie enregistrée a été mise à jour.
   *[other] { $count } parties enregistrées ont été mises à jour.
}
import-copied = { $count ->
    [one] Une partie s’est déroulée autrement ici : elle est enregistrée comme copie.
   *[other] { $count } parties se sont déroulées autrement ici : elles sont enregistrées comme copies.
}
import-known = { $count ->
    [one] { $count } partie était déjà là.
   *[other] { $count } parties étaient déjà là.
}
import-unsaved = { $count ->
    [one] { $count } partie a été lue, mais ce navigateur ne peut pas l’enregistrer.
   *[other] { $count } parties ont été lues, mais ce navigateur ne peut pas les enregistrer.
}
import-refused = { $count ->
    [one] { $count } transcription a été refusée.
   *[other] { $count } transcriptions ont été refusées.
}
import-progress-merged = Votre progression a été mise à jour.
import-progress-known = Votre progression était déjà là.
import-progress-damaged = Une partie de la progression sauvegardée est abîmée ou vient d’une version plus récente, et a été ignorée. Rien n’est perdu ici.
record-remark = { $place } : { $reason }
record-line = ligne { $line }
record-move = coup { $number }
record-quote = « { $text } »
record-too-large = Il dépasse { $megabytes } Mo, la limite pour un fichier de parties.
record-unreadable = Le navigateur n’a pas pu lire ce fichier.
record-too-deep = Ses variantes sont imbriquées sur plus de { $depth } niveaux.
record-no-game = Aucune partie trouvée : une transcription contient des balises ou des coups, en UTF-8.
record-unclosed = Cette balise, ce commentaire ou cette variante ne se referme jamais.
record-stray-bracket = Une variante s’ouvre après le coup qu’elle remplace et se ferme une seule fois.
record-conflicting-tag = Cette balise a déjà une autre valeur.
record-unknown-variant = Jeu inconnu : Variant doit valoir Ringo, Sowing ou Oware Abapa.
record-unknown-option = Ce jeu n’a pas cette option.
record-pit-number = Écrivez les trous de l’Oware en lettres : de A à F pour Sud, de a à f pour Nord. Aux Semailles, ils vont de 1 à 6 et de A à F.
record-ambiguous = Plusieurs coups correspondent. Écrivez l’un de ceux-ci : { $moves }.
record-text-skipped = Ce texte n’appartient à aucune partie et a été ignoré.
record-moves-after-end = Les coups notés après la fin de la partie ont été ignorés.
record-result-differs = Les coups ne donnent pas ce résultat.
record-end-assumed = Les coups s’arrêtent avant la fin : la partie est considérée comme écourtée.
record-not-utf = Des caractères ont été perdus, car le fichier n’est pas en UTF-8.
