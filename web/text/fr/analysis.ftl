### Model-made translation of ../en/analysis.ftl.

analysis-begin = Jouez pour les deux camps. Un autre coup depuis une position antérieure ouvre une variante.
analysis-engine = Moteur
analysis-depth = profondeur { $depth }
analysis-proved = prouvé
analysis-bar = { $name ->
    [you] Vos chances de gain
   *[other] Chances de gain ({ $name })
}
analysis-lines = { $name ->
    [you] Vos meilleures lignes
   *[other] Meilleures lignes ({ $name })
}
analysis-resume = Voir au-delà
analysis-comment = Annoter
analysis-comment-done = Terminé
analysis-promote = En faire la ligne principale
analysis-delete = Supprimer à partir d’ici
analysis-deleted = Coups supprimés.
analysis-too-deep = Les variantes s’imbriquent sur { $depth } niveaux au plus.

value-decimal = { $whole },{ $tenths }
value-chance = { $percent } %
value-win = gagne en { $moves }
value-loss = perd en { $moves }
value-win-short = G{ $moves }
value-loss-short = P{ $moves }
value-draw = nulle
value-proved-win = gagne de { $seeds }
value-proved-loss = perd de { $seeds }

standing-win = { $name ->
    [you] Vous gagnez en { $moves }
   *[other] { $name } gagne en { $moves }
}
standing-draw = Nulle avec le meilleur jeu
standing-proved = { $name ->
    [you] Avec le meilleur jeu, vous gagnez de { $seeds } graines
   *[other] Avec le meilleur jeu, { $name } gagne de { $seeds } graines
}
standing-even = La partie est équilibrée
standing-seeds = { $name ->
    [you] Prévision : vous finissez à +{ $seeds } graines
   *[other] Prévision : { $name } finit à +{ $seeds } graines
}
standing-seeds-even = Prévision : égalité à la fin
standing-chance = { $name ->
    [you] Vos chances : { $percent } %
   *[other] { $name } : { $percent } % de chances
}

review-cancel = Annuler
review-close = Fermer le bilan
review-next = Erreur suivante
review-progress = Bilan : { $percent } %
review-graph = { $name ->
    [you] Vos chances de gain, coup par coup
   *[other] Chances de gain ({ $name }), coup par coup
}
review-verdict = { $grade ->
    [inaccuracy] { $mv } Imprécision.
    [mistake] { $mv } Erreur.
   *[blunder] { $mv } Gaffe.
}
review-count = { $grade ->
    [inaccuracy] Imprécisions : { $count }
    [mistake] Erreurs : { $count }
   *[blunder] Gaffes : { $count }
}
review-no-mistakes = Aucune erreur
review-loss = Les chances tombent de { $from } % à { $to } %.
review-proved-loss = Prouvé : { $from } devient { $to }.
review-result-win = un gain de { $seeds }
review-result-draw = une nulle
review-result-loss = une défaite de { $seeds }
review-result-forced-win = un gain forcé
review-result-forced-loss = une défaite forcée
review-better = Mieux
review-reply = Réponse
review-practise = Réessayer
review-practise-side = { $name ->
    [you] Réessayer vos coups
   *[other] Réessayer ({ $name })
}

story-title = Moments clés
story-seeking = Recherche des moments clés…
story-nothing = Aucun coup ne ressort dans cette partie.
story-heading = { $kind ->
    [inaccuracy] Imprécision au coup { $number }
    [mistake] Erreur au coup { $number }
    [blunder] Gaffe au coup { $number }
   *[best] Trouvaille au coup { $number }
}
story-number = Moment { $number } sur { $count }
story-previous = Moment précédent
story-next = Moment suivant
story-part-played = Joué
story-part-rival = Second choix
story-played = { $name ->
    [you] Vous avez joué { $mv }.
   *[other] { $name } a joué { $mv }.
}
story-better = Il valait mieux jouer { $mv }.
story-resists = Ce coup résiste mieux.
story-found = { $name ->
    [you] Vous avez trouvé { $mv }, le seul bon coup.
   *[other] { $name } a trouvé { $mv }, le seul bon coup.
}
story-rival = Même { $mv } n’aurait pas suffi.
story-try = Essayer
story-full-review = Tous les coups
story-done = Terminer

cause-ends-game = Ce coup termine la partie, alors qu’il y avait mieux à obtenir.
cause-allows-win = { $name ->
    [you] { $moves ->
        [one] Vous pouvez alors gagner aussitôt.
       *[other] Vous pouvez alors gagner en { $moves } coups.
    }
   *[other] { $moves ->
        [one] { $name } peut alors gagner aussitôt.
       *[other] { $name } peut alors gagner en { $moves } coups.
    }
}
cause-misses-win = { $moves ->
    [one] Il y avait un gain en { $moves } coup.
   *[other] Il y avait un gain en { $moves } coups.
}
cause-leaves-citadel = Ce coup laisse la citadelle sans garde.
cause-opens-citadel = Ce coup laisse entrer un attaquant dans la citadelle.
cause-allows-leap = Ce coup permet une prise dans la citadelle.
cause-allows-capture = { $name ->
    [you] Vous pouvez alors prendre en { $cell }.
   *[other] { $name } peut alors prendre en { $cell }.
}
cause-misses-leap = Ce coup manque une prise dans la citadelle.
cause-misses-capture = Ce coup manque une prise en { $cell }.
cause-loses-piece = Cela coûte un pion dans les trois coups.
cause-allows-seeds = { $name ->
    [you] Vous pouvez alors prendre { player-seeds }.
   *[other] { $name } peut alors prendre { player-seeds }.
}
cause-misses-seeds = Ce coup manque une prise de { player-seeds }.
cause-loses-seeds = Cela coûte { player-seeds } dans les trois coups.
cause-costs-seeds = Avec le meilleur jeu, l’écart final se dégrade de { player-seeds }.
cause-costs-about = L’écart final se dégrade d’environ { player-seeds }.
cause-drifts = { $name ->
    [you] Rien n’est perdu dans l’immédiat, mais vous avez la partie plus facile.
   *[other] Rien n’est perdu dans l’immédiat, mais { $name } a la partie plus facile.
}

exercise-number = Erreur { $number } sur { $count }
exercise-find = { $name ->
    [you] Trouvez un meilleur coup
   *[other] { $name } : trouvez un meilleur coup
}
exercise-find-again = Retrouvez le coup
exercise-played = Coup joué dans la partie : { $mv }
exercise-checking = Vérification du coup…
exercise-wrong = Il y a mieux
exercise-right = Bien trouvé
exercise-same = C’est aussi le choix du moteur.
exercise-as-good = C’est à peu près aussi bon que { $mv }, le choix du moteur.
exercise-answer = Le moteur joue { $mv }
exercise-show = Solution
exercise-skip = Passer
exercise-next = Suite
exercise-leave = Retour au bilan

editor-title = Créer une position
editor-tool = Un clic sur le plateau
editor-add-seed = Ajouter une graine
editor-remove = Retirer
editor-pit = Graines dans le trou { $pit }
editor-store = Graines dans le grenier ({ $side })
editor-store-short = Grenier
editor-turn = Au trait
editor-clear = Plateau vide
editor-game = Jeu
editor-notation = La position en notation
editor-no-spare-seed = Les 48 graines sont dans les trous. Retirez-en d’abord une.
editor-finished = Ici, la partie est terminée. { $reason }
editor-analyse = Analyser
editor-play = Jouer d’ici
