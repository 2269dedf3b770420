### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Problèmes
puzzle-today = Du jour
puzzle-daily = Problème du jour
puzzle-daily-open = Résoudre
puzzle-daily-done = Résolu ✓
puzzle-streak = { $days ->
    [one] Déjà { $days } jour
   *[other] { $days } jours de suite
}
puzzle-see-all = Tous les problèmes
puzzle-grade = { $grade ->
    [1] Débutant
    [2] Facile
    [3] Moyen
   *[4] Difficile
}
puzzle-progress = Résolus : { $solved } sur { $total }
puzzle-mark = { $mark ->
    [flawless] Résolu au premier essai
    [solved] Résolu
   *[tried] Tenté
}
puzzle-tile = { $mark ->
    [flawless] Problème { $number }, résolu au premier essai
    [solved] Problème { $number }, résolu
    [tried] Problème { $number }, tenté
   *[new] Problème { $number }
}
puzzle-unknown = Ce problème n’existe pas
puzzle-unknown-id = Ce jeu n’a pas de problème nommé « { $id } ». Le lien est peut-être tronqué.
puzzle-unreachable = Impossible de charger les problèmes. Vérifiez la connexion et réessayez.
puzzle-damaged = Le site a envoyé un fichier de problèmes illisible. Rechargez la page ou réessayez plus tard.

puzzle-heading = { $game } nº { $number }
puzzle-take-citadel = { $moves ->
    [one] Prenez la citadelle en { $moves } coup
   *[other] Prenez la citadelle en { $moves } coups
}
puzzle-break-siege = { $moves ->
    [one] Brisez le siège en { $moves } coup
   *[other] Brisez le siège en { $moves } coups
}
puzzle-win-game = { $moves ->
    [one] Gagnez la partie en { $moves } coup
   *[other] Gagnez la partie en { $moves } coups
}
puzzle-win-terms = { $role ->
    [attacker] Faites entrer deux attaquants hors d’atteinte, contre toute défense. Toute autre victoire compte aussi.
    [defender] Laissez moins de deux attaquants, quoi qu’ils fassent. Toute autre victoire compte aussi.
    [sowing] Terminez la partie avec plus de graines que Nord, quoi qu’il joue.
   *[oware] Atteignez 25 graines ou finissez en tête, quoi que joue Nord.
}
puzzle-hold = Trouvez la seule défense
puzzle-hold-terms = { $moves ->
    [one] Après tout autre coup, l’adversaire gagne aussitôt.
   *[other] Après tout autre coup, l’adversaire peut forcer le gain en { $moves } coups au plus.
}
puzzle-gain-pieces = { $moves ->
    [one] { $count ->
        [one] Gagnez { $count } pion en { $moves } coup
       *[other] Gagnez { $count } pions en { $moves } coup
    }
   *[other] { $count ->
        [one] Gagnez { $count } pion en { $moves } coups
       *[other] Gagnez { $count } pions en { $moves } coups
    }
}
puzzle-gain-seeds = { $moves ->
    [one] Gagnez { $count } graines en { $moves } coup
   *[other] Gagnez { $count } graines en { $moves } coups
}
puzzle-gain-terms = Comptez vos prises, moins celles de l’adversaire, y compris sa réponse à votre dernier coup.

puzzle-you-play = { $role ->
    [attacker] Vous jouez l’attaquant
    [defender] Vous jouez le défenseur
   *[other] Vous jouez Sud
}
puzzle-right = { $moves ->
    [one] Exact ! Encore { $moves } coup
   *[other] Exact ! Encore { $moves } coups
}
puzzle-wrong = Ce n’est pas le bon coup
puzzle-solved = Résolu !
puzzle-revealed = La solution

puzzle-begin = { $game ->
    [ringo] Choisissez un pion pour voir ses coups. Ici, pas d’options : personne n’est obligé de prendre.
   *[other] Choisissez un trou éclairé pour semer ses graines.
}
puzzle-moves = { $role ->
    [attacker] L’attaquant va de { $from } à { $cell }.
   *[defender] Le défenseur va de { $from } à { $cell }.
}
puzzle-captures = { $role ->
    [attacker] L’attaquant en { $from } prend en { $cell }.
   *[defender] Le défenseur en { $from } prend en { $cell }.
}
puzzle-enters = L’attaquant en { $from } entre dans la citadelle.
puzzle-storms = L’attaquant en { $from } saute dans la citadelle et prend en { $cell }.
puzzle-leaps-citadel = Le défenseur en { $from } saute la citadelle et y prend un pion.
puzzle-sows = { $count ->
    [0] { $name } sème le trou { $pit }.
   *[other] { $name } sème le trou { $pit } et prend { $count } graines.
}
puzzle-splits = { $count ->
    [0] { $name } déplace une graine du trou { $pit }.
   *[other] { $name } déplace une graine du trou { $pit } et en prend { $count }.
}
puzzle-grand-slam = { $name } sème le trou { $pit } : un grand chelem, qui ne prend rien.

puzzle-so-far = Votre solde est pour l’instant de { $count }.
puzzle-won = { $role ->
    [attacker] La citadelle est à vous.
    [defender] Le siège est brisé.
   *[other] Vous avez gagné la partie.
}
puzzle-held = La menace est parée.
puzzle-gained-pieces = { $count ->
    [one] Vous avez gagné { $count } pion.
   *[other] Vous avez gagné { $count } pions.
}
puzzle-gained-seeds = Vous avez gagné { $count } graines en tout.
puzzle-line = Les coups : { $line }.

puzzle-lost = Après ce coup, la partie est perdue, quoi que vous jouiez ensuite.
puzzle-drawn = La partie est nulle.
puzzle-too-slow = { $moves ->
    [0] Vous n’avez pas gagné, et c’était votre dernier coup.
    [one] Vous ne pouvez plus gagner avec le seul coup restant.
   *[other] Vous ne pouvez plus forcer le gain en { $moves } coups.
}
puzzle-no-gain = Au mieux, vous ne gagnez rien ainsi.
puzzle-only-pieces = { $count ->
    [one] Au mieux, vous ne gagnez ainsi que { $count } pion.
   *[other] Au mieux, vous ne gagnez ainsi que { $count } pions.
}
puzzle-only-seeds = { $count ->
    [one] Au mieux, vous ne gagnez ainsi que { $count } graine.
   *[other] Au mieux, vous ne gagnez ainsi que { $count } graines.
}
puzzle-costs-pieces = { $count ->
    [one] Au mieux, vous perdez ainsi { $count } pion.
   *[other] Au mieux, vous perdez ainsi { $count } pions.
}
puzzle-costs-seeds = { $count ->
    [one] Au mieux, vous perdez ainsi { $count } graine.
   *[other] Au mieux, vous perdez ainsi { $count } graines.
}

puzzle-hint-piece = Regardez le pion en { $cell }.
puzzle-hint-pit = Regardez le trou { $pit }.

puzzle-retry = Réessayer
puzzle-reveal = Solution
puzzle-analyse = Analyser
puzzle-next = Suivant
