### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Problèmes
puzzle-practise = Travailler un thème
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
    [ringo] Choisissez un pion pour voir ses coups.
   *[other] Choisissez un trou éclairé pour semer ses graines.
}
puzzle-traditional = Règles traditionnelles : prise facultative.
puzzle-captures = { $role ->
    [attacker] L’attaquant prend un pion.
   *[defender] Le défenseur prend un pion.
}
puzzle-enters = Un attaquant entre dans la citadelle.
puzzle-storms = Un attaquant saute dans la citadelle et prend au passage.
puzzle-leaps-citadel = Un défenseur saute la citadelle et y prend un pion.
puzzle-sows = { $name } prend { $count } graines.
puzzle-splits = { $count ->
    [0] { $name } divise une paire.
   *[other] { $name } divise une paire et prend { $count } graines.
}
puzzle-grand-slam = { $name } joue un grand chelem, qui ne prend rien.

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

puzzle-hint-piece = Regardez le pion marqué.
puzzle-hint-pit = Regardez le trou marqué.

puzzle-retry = Réessayer
puzzle-reveal = Solution
puzzle-analyse = Analyser
puzzle-next = Suivant

puzzle-theme = { $theme ->
    [capture] La bonne prise
    [citadel] Dans la citadelle
    [citadel-leap] Sauter la citadelle
    [long-leap] Saut long
    [chain] Prises en chaîne
    [lap] Grand tour
    [split] Diviser une paire
    [starving] Affamer une rangée
    [quiet-move] Coup tranquille
    [sacrifice] Sacrifice
    [defence] La seule défense
   *[finish] Gain forcé
}
puzzle-theme-tip = { $theme ->
    [capture] Examinez chaque prise, et la réponse qu’elle permet.
    [citadel] Trouvez la bonne entrée, et le bon moment.
    [citadel-leap] Depuis l’anneau 1, un défenseur peut sauter la citadelle.
    [long-leap] Un défenseur peut glisser sur son anneau, puis sauter.
    [chain] Un seul coup peut prendre de nombreux trous à la fois.
    [lap] Un trou bien garni fait tout le tour. Comptez où il s’arrête.
    [split] Une paire peut avancer une graine et garder l’autre.
    [starving] Avec des graines dans un seul trou, l’adversaire n’a guère le choix.
    [quiet-move] Le premier coup ne prend rien et prépare le suivant.
    [sacrifice] Laissez l’adversaire prendre davantage, puis frappez.
    [defence] Trouvez d’abord la menace, puis la parade.
   *[finish] Seule la victoire compte, quel qu’en soit le prix.
}

puzzle-ending = Gagnez cette finale
puzzle-ending-heading = Finale nº { $number }
puzzle-ending-terms = Vous partez d’un gain démontré. Jouez jusqu’au bout contre la meilleure défense.
puzzle-still-won = Vous gagnez toujours
puzzle-win-gone = Le gain vous a échappé
puzzle-now-drawn = Avec le meilleur jeu, la partie est désormais nulle.
puzzle-can-win-in = { $moves ->
    [one] Vous pouvez gagner en { $moves } coup.
   *[other] Vous pouvez gagner en { $moves } coups.
}

puzzle-embed-note = Collez ceci dans une page web pour que ses visiteurs y résolvent le problème.
