progress-empty-title = Jusqu’où irez-vous ?
progress-empty = Après { $games } parties contre l’ordinateur, cette page montre votre force, si vous progressez, et ce qu’il faut travailler.
progress-unreadable = Les parties enregistrées sont illisibles, car le stockage de ce navigateur est bloqué.
progress-strength = Votre force
progress-attacking = Votre force en attaque
progress-defending = Votre force en défense
progress-more-games = { $games ->
    [one] Encore 1 partie pour la connaître
   *[other] Encore { $games } parties pour la connaître
}
progress-what-counts = Une partie compte si vous la terminez contre l’ordinateur, sans indice ni annulation.
progress-sides-apart = L’attaque et la défense sont comptées à part.
progress-below = Pas encore au niveau de { $name }
progress-match = Au niveau de { $name }
progress-between = Entre { $lower } et { $upper }
progress-above = Au-dessus de { $name }
progress-no-win = Votre courbe commence à votre premier gain ou à votre première nulle.
progress-games = { $games } parties
progress-chart = Votre force au fil du temps. { $date } : { $then }. Maintenant : { $now }.
progress-ladder = Les adversaires
progress-beaten = Battus : { $beaten } sur { $total }
progress-mistake = Votre erreur la plus fréquente
progress-mistake-kind = { $kind ->
    [allowed-win] Permettre un gain forcé
    [missed-win] Manquer un gain forcé
    [opened-citadel] Laisser la citadelle ouverte
    [allowed-capture] Permettre une prise
    [missed-capture] Manquer une prise
    [lost-later] Ne pas voir une menace lente
   *[drifted] Laisser la position se dégrader
}
progress-mistake-share = { $count } de vos { $total } dernières erreurs
progress-lesson = Leçon
progress-themes = Problèmes par thème
