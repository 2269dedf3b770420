### Model-made translation of ../en/play.ftl.

side-attacker = Attaquant
side-defender = Défenseur
side-south = Sud
side-north = Nord
player-computer = Niveau { $level }
player-you = Vous
player-versus = { $first } – { $second }
player-name = Nom ({ $side })
player-own-name = Votre nom (facultatif)
opponent-name = { $level ->
    [1] Pip
    [2] Dot
    [3] Bolt
    [4] Tock
    [5] Cog
    [6] Volt
    [7] Quartz
    [8] Titan
   *[9] Parfait
}
opponent-style = { $level ->
    [1] Attrape ce qu’il peut, sans guère prévoir.
    [2] A des idées, et fait d’énormes erreurs.
    [3] Vif et étourdi : il regarde à peine votre réponse.
    [4] Prévoit un peu, et se trompe encore souvent.
    [5] Solide. Il punit en général une grosse erreur.
    [6] Prévoit plusieurs coups, et se trompe moins.
    [7] Voit loin, et ne se trompe que de peu.
    [8] Pèse des millions de positions, et ne fait aucun cadeau.
   *[9] Connaît la solution du jeu. Seul un jeu sans faute avec Nord le bat.
}
player-captives = { $count ->
    [one] { $count } pion pris
   *[other] { $count } pions pris
}
player-seeds = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}

cell-empty = { $cell }, vide
cell-attacker = { $cell }, attaquant
cell-defender = { $cell }, défenseur
cell-citadel = { $count ->
    [0] Citadelle, vide
    [one] Citadelle, { $count } attaquant
   *[other] Citadelle, { $count } attaquants
}
cell-target = { $cell }, coup possible
cell-repeats = { $cell }, coup possible, termine la partie par répétition
neutral-label = Attaquants dans le secteur neutre : { $count }, pour un maximum de { $limit }
pit-label = Trou { $pit }, { player-seeds }
pit-captures = { $pit }, en prend { $seeds }
pit-repeats = { $pit }, termine la partie par répétition
store-label = Grenier ({ $side }), { player-seeds }
choice-capture = Prendre en { $victim } et arriver en { $to }
choice-citadel = Prendre dans la citadelle et arriver en { $to }
choice-plain = Aller en { $to } sans prendre
choice-no-capture = Sans prise
choice-sow = Semer les deux
choice-split = Une seule
choice-repeats = { $choice } (termine la partie)

typing-label = { $game ->
    [ringo] Tapez un coup, comme a6-a5
    [sowing] Tapez un trou : 4, ou 4s pour diviser
   *[oware] Tapez un trou, comme C ou c
}
typing-read = Lire la position
speech-citadel = citadelle
speech-moved = { $side } joue. Départ : { $from }, arrivée : { $to }.
speech-took-piece = Pion pris : { $cell }.
speech-sowed = { $side } sème { player-seeds } du trou { $from } au trou { $to }.
speech-took-seeds = Prend { player-seeds } en { $pits }.
speech-pieces = { $side } : { $cells }.
speech-row = { $side } : { $pits }. Grenier : { $store }.
speech-marked = Marqué : { $places }.

status-to-move = { $name ->
    [you] { status-your-move }
   *[other] { $name } doit jouer
}
status-your-move = À vous de jouer
status-thinking = { $name } réfléchit…
status-looking-back = { $name ->
    [you] Relecture : à vous de jouer
   *[other] Relecture : { $name } doit jouer
}
status-paused = En pause
rules-balanced = Équilibré
status-invited = En attente de votre adversaire
status-goal = { $role ->
    [attacker] Amenez deux pions dans la citadelle, au centre.
    [defender] Gardez le centre et prenez six attaquants.
    [sowing] Prenez le plus de graines pour gagner.
   *[oware] Prenez 25 graines pour gagner.
}
status-own-side = { $game ->
    [ringo] { $side ->
        [0] Vous avez les noirs.
       *[other] Vous avez les blancs.
    }
   *[other] Choisissez un de vos trous éclairés.
}
status-begin = { $game ->
    [ringo] Les noirs gagnent avec deux pions au centre, les blancs avec six prises.
   *[other] Choisissez un trou éclairé. Qui prend le plus de graines gagne.
}
status-rules-in-brief = { $game ->
    [ringo] Les attaquants vont vers le centre ou de côté ; il leur en faut deux dans la citadelle. Les défenseurs glissent sur leur anneau et doivent en prendre six. Le secteur bleu est sûr.
    [sowing] Semez une à une les graines d’un trou, dans le sens antihoraire. Si la dernière fait deux ou trois, prenez chaque trou semé qui en compte deux ou trois.
   *[oware] Semez une à une les graines d’un trou, dans le sens antihoraire. Si la dernière fait deux ou trois dans l’autre rangée, prenez-les. 25 graines gagnent.
}
status-pair = Deux attaquants dans la citadelle ! Le défenseur doit sauter par-dessus, ou il perd.
status-choose-capture = Plusieurs prises mènent là. Choisissez le pion à prendre.
status-choose-or-not = Choisissez le pion à prendre, ou allez-y sans prise.
status-must-capture = Un défenseur qui peut prendre le doit. Suivez une flèche verte.
status-copy-from-here = Jouer un autre coup ici crée une copie de la partie.
status-choose-pair = Semer les deux graines, ou une seule ?
status-hint = Essayez le coup de la flèche bleue.
status-hint-sow = Essayez de semer le trou marqué.
status-hint-split = Essayez de déplacer une graine du trou marqué.
status-hint-sow-both = Essayez de semer les deux graines du trou marqué.
status-finding-hint = Recherche d’un bon coup…
status-passed = { $name ->
    [you] Vous n’avez plus de graines et passez.
   *[other] { $name } n’a plus de graines et passe.
}
status-grand-slam = Grand chelem : un coup qui viderait toute la rangée ne prend rien.
status-repeats = Un coup marqué ↻ terminerait la partie par répétition.
status-captured = { $name ->
    [you] Vous avez pris { player-seeds }.
   *[other] { $name } a pris { player-seeds }.
}
status-clock-paused = La pendule est arrêtée jusqu’au prochain coup.
status-send-link = Envoyez le lien, puis ouvrez celui que vous recevrez.
status-send = Envoyer
status-other-seat = Je suis { $side }
status-latest = Retour au jeu
status-rematch = Revanche
status-next-opponent = Suivant : { $name }
status-review = Bilan
status-turning-point = Le tournant
engine-failed = L’ordinateur s’est arrêté
engine-game-kept = Il n’a pas pu se charger ou répondre. Votre partie est conservée.
engine-retry = Réessayer
saving-failed = Ce navigateur ne peut pas enregistrer la partie.
saving-download = Télécharger

notice-stuck = Ce pion ne peut pas bouger.
notice-nothing-to-undo = Vous n’avez aucun coup à annuler.
notice-neutral = Dans le secteur bleu, un pion est à l’abri et ne prend pas. Il admet un attaquant par défenseur restant.
notice-ambiguous = Plusieurs coups correspondent. Indiquez aussi le pion à prendre, comme dans d1xa1-n1.
notice-not-your-turn = Ce n’est pas encore votre tour.
notice-looking-back = Revenez à la dernière position pour jouer.
notice-old-link = Ce lien était ancien : voici la partie dans son état actuel.
notice-taken-back = Votre adversaire a annulé son dernier coup.
notice-takeback-late = Un coup a été annulé après sa réponse : il reste donc joué.
notice-takeback-agreed = Le coup a été annulé.
notice-crossed = L’abandon a croisé un autre lien. Les deux ne font plus qu’une partie.
notice-seated = Votre camp : { $side }.
notice-rewritten = Ce lien modifie des coups déjà joués dans votre partie enregistrée : il s’est ouvert dans une copie.
notice-unreadable = La partie enregistrée est illisible. Elle reste telle quelle, et ceci en est une copie.
notice-copied = Vous continuez dans une copie. La partie que vous avez quittée reste intacte.
notice-other-tab = La partie a été mise à jour depuis un autre onglet.
notice-forked = Un autre coup a été joué dans un autre onglet : cette partie continue dans une copie. Les deux sont enregistrées.

result-wins = { $name ->
    [you] Vous gagnez
   *[other] { $name } gagne
}
result-wins-by = { $name ->
    [you] Vous gagnez { $high }–{ $low }
   *[other] { $name } gagne { $high }–{ $low }
}
result-you-won = Vous avez gagné !
result-you-won-by = Gagné, { $high }–{ $low } !
result-draw = Partie nulle
result-draw-at = Partie nulle, { $each }–{ $each }
result-ladder = Vous avez battu { $name } sans aide.
result-helped = Un gain sans indice ni annulation vaut une coche.
result-kind-word = Bel essai ! Chaque partie fait progresser.
ending-citadel = Deux attaquants tiennent la citadelle.
ending-siege-broken = Il reste moins de deux attaquants.
ending-no-defenders = Le dernier défenseur est tombé.
ending-no-move = { $name ->
    [you] { $game ->
        [ringo] Vous ne pouvez plus jouer.
       *[other] Vous ne pouvez plus jouer : chacun ramasse sa rangée.
    }
   *[other] { $game ->
        [ringo] { $name } ne peut plus jouer.
       *[other] { $name } ne peut plus jouer : chacun ramasse sa rangée.
    }
}
ending-last-seeds = Il reste au plus deux graines dans les trous.
ending-majority = Un grenier contient plus de la moitié des graines.
ending-repetition = { $game ->
    [ringo] La même position est apparue trois fois.
    [sowing] La même position est apparue trois fois : chacun ramasse sa rangée.
   *[oware] Une position s’est répétée : chacun ramasse sa rangée.
}
ending-quiet = { $game ->
    [ringo] Cent coups sans prise ni avancée.
   *[other] Cent coups sans prise : chacun ramasse sa rangée.
}
ending-resigned = { $name ->
    [you] { $game ->
        [ringo] Vous avez abandonné.
       *[other] Vous avez abandonné et cédez les graines encore en jeu.
    }
   *[other] { $game ->
        [ringo] { $name } a abandonné.
       *[other] { $name } a abandonné et cède les graines encore en jeu.
    }
}
ending-timeout = { $name ->
    [you] { $game ->
        [ringo] Votre temps est écoulé.
       *[other] Votre temps est écoulé : vous cédez les graines encore en jeu.
    }
   *[other] { $game ->
        [ringo] { $name } a épuisé son temps.
       *[other] { $name } a épuisé son temps et cède les graines encore en jeu.
    }
}
ending-agreed = { $game ->
    [ringo] Partie nulle d’un commun accord.
   *[other] Arrêt d’un commun accord : chacun ramasse sa rangée.
}

series-sheet = Feuille de score
series-game = Partie { $number }
series-game-of = Partie { $number } sur { $games }
series-first = Joue en premier
series-total = Total
series-total-of = Total { $seeds }
series-next = Partie suivante
series-won = { $name ->
    [you] Vous remportez la série { $high }–{ $low } !
   *[other] { $name } remporte la série { $high }–{ $low }.
}
series-last-game = Dernière partie : { $result }.
series-drawn = La série finit à égalité, { $each }–{ $each }.

control-undo = Annuler
control-redo = Rétablir
control-hint = Indice
control-pause = Pause
control-resume = Reprendre
control-turn = Tourner
control-end = Finir
moves-title = Coups
moves-pass = passe
moves-first = Position initiale
moves-previous = Coup précédent
moves-next = Coup suivant
moves-last = Dernier coup
menu-title = Menu
menu-new-game = Nouvelle partie
menu-facing = Face à face
menu-side-by-side = Côte à côte
end-title = Finir la partie
end-resign = Abandonner
end-resigns = { $name } abandonne
end-agree = D’accord pour arrêter
share-title = Partager
share-your-move = Votre adversaire verra la partie de son côté et pourra répondre par un lien.
share-this-game = Ce lien contient toute la partie jusqu’ici.
share-this-analysis = Ce lien ouvre l’analyse à ce coup, avec ses variantes et ses commentaires.
share-this-puzzle = Ce lien ouvre le problème à son début, sans la solution.
share-too-long = Il faudrait un lien de plus de { $limit } caractères, que les messageries coupent souvent. Envoyez plutôt le fichier.
share-as = Partager comme
share-picture = Image
share-record = Partie
share-embed = Intégrer
share-embed-note = Collez ceci dans une page web pour y montrer le plateau et ses coups.
share-copy-code = Copier le code
share-code-copied = Le code est copié.
share-no-picture = L’image n’a pas pu être créée. Rechargez la page.
embed-open = Ouvrir sur la page complète
share-link = Lien
share-send = Envoyer…
share-copy = Copier le lien
share-link-copied = Lien copié.
share-record-copied = Transcription copiée.
share-cannot-copy = Ce navigateur ne permet pas de copier d’ici.
share-download = Télécharger la partie
share-copy-record = Copier la partie

refusal-game-over = La partie est déjà terminée.
refusal-notation = Ce n’est pas un coup dans la notation de ce jeu.
refusal-needless-resignation = Un joueur que l’abandon ne ferait pas perdre ne peut pas abandonner.
refusal-no-piece = Vous n’avez pas de pion sur cette case.
refusal-not-your-piece = Ce pion appartient à l’autre camp.
refusal-settled = Un attaquant entré dans la citadelle ne bouge plus.
refusal-no-path = Les pions suivent leur anneau ou leur secteur, jamais une diagonale.
refusal-occupied = La case d’arrivée est occupée.
refusal-blocked = Un autre pion barre le passage.
refusal-no-victim = Il n’y a pas d’ennemi à prendre sur cette case.
refusal-lands-elsewhere = Un saut se termine juste derrière le pion sauté.
refusal-attacker-steps = Un attaquant ne se déplace que d’une case à la fois.
refusal-one-ring = Un défenseur ne change d’anneau que d’un pas à la fois.
refusal-defender-into-citadel = Un défenseur n’entre jamais dans la citadelle.
refusal-long-leap = Un saut long suit un anneau ; il ne va jamais d’un anneau à l’autre.
refusal-crosses-neutral = Aucun coup ne peut traverser le secteur neutre.
refusal-captures-from-neutral = Un pion ne peut pas prendre en sortant du secteur neutre.
refusal-displaces-neutral = Dans le secteur neutre, un pion est à l’abri : on ne peut pas le déloger.
refusal-jumps-neutral = On ne peut pas sauter un pion placé dans le secteur neutre.
refusal-outward = Un attaquant ne va jamais vers l’extérieur, même pour prendre.
refusal-neutral-full = Le secteur neutre est plein : il n’abrite pas plus d’attaquants qu’il n’y a de défenseurs.
refusal-citadel-leap = Seul un défenseur sur l’anneau 1 peut sauter par-dessus la citadelle occupée, vers la case opposée.
refusal-sanctuary = Avec l’option Sanctuaire, personne ne saute par-dessus la citadelle.
refusal-must-capture = Avec ces règles, un défenseur qui peut prendre le doit.
refusal-short-reach = Avec Courte portée, un défenseur ne déloge qu’un attaquant voisin.
refusal-not-your-pit = Ce trou appartient à l’autre camp.
refusal-empty-pit = Ce trou est vide.
refusal-not-a-pair = Seul un trou d’exactement deux graines peut être divisé.
refusal-must-split = Avec Division obligatoire, une paire se joue une graine à la fois.
refusal-cannot-pass = Seul un joueur dont la rangée est vide passe son tour.
refusal-must-feed = L’autre rangée est vide : votre coup doit la nourrir.

coach-on = Activer le coach
coach-off = Désactiver le coach
coach-take-back = Annuler
coach-allowed-win = Votre coup m’a ouvert la voie du gain.
coach-escaped-loss = Attention : j’avais de quoi gagner.
coach-allowed = { $kind ->
    [citadel] Votre coup m’a laissé sauter la citadelle.
    [seeds] Votre coup m’a laissé prendre { player-seeds }.
   *[other] Votre coup m’a laissé prendre un pion.
}
coach-escaped = { $kind ->
    [citadel] Attention : je pouvais sauter la citadelle.
    [seeds] Attention : je pouvais prendre { player-seeds }.
   *[other] Attention : je pouvais prendre sur la case marquée.
}
coach-can-win = Vous pouvez gagner tout de suite ! Voyez la marque bleue.
coach-threatens-win = Attention : je menace de gagner au prochain coup.
coach-they-took = { $kind ->
    [citadel] J’ai sauté la citadelle et pris votre pion qui s’y trouvait.
    [seeds] Ma dernière graine a fait { $made } : je prends { player-seeds }.
    [leap] J’ai pris votre pion en sautant par-dessus.
   *[other] J’ai pris votre pion en prenant sa place.
}
coach-you-took = { $kind ->
    [citadel] Votre saut a pris mon attaquant dans la citadelle.
    [seeds] Votre dernière graine a fait { $made } : vous prenez { player-seeds }.
   *[other] Vous avez pris un de mes pions.
}
coach-can-take = { $kind ->
    [seeds] Le trou marqué peut prendre { player-seeds }.
   *[other] Votre pion marqué peut prendre.
}
coach-threatens = { $kind ->
    [citadel] Je menace de sauter la citadelle et d’y prendre votre pion.
    [seeds] Je menace de prendre { player-seeds } par le chemin rouge.
   *[other] Je menace le pion cerclé de rouge.
}
coach-one-inside = { $role ->
    [attacker] Un de vos pions est dans la citadelle. Amenez-en un second.
   *[defender] Un attaquant est dans la citadelle. N’en laissez pas entrer un second !
}
coach-two-left = { $role ->
    [attacker] Il ne vous reste que deux pions, et il vous faut les deux.
   *[defender] Plus que deux attaquants. Encore une prise, et c’est gagné !
}
coach-needs = { $name ->
    [you] Plus que { player-seeds } pour gagner.
   *[other] Je n’ai plus besoin que de { player-seeds } pour gagner.
}
coach-seeds-left = La fin approche : plus que { player-seeds } en jeu.
coach-how-to-capture = { $game ->
    [ringo] Pour prendre un pion, prenez sa place ou sautez par-dessus.
    [sowing] Vous prenez quand votre dernière graine fait deux ou trois dans un trou.
   *[oware] Vous prenez quand votre dernière graine fait deux ou trois dans l’autre rangée.
}
coach-how-to-preview = Maintenez ou survolez un trou pour voir où tomberont ses graines.
