### Model-made translation of ../en/online.ftl.

online-invitation = Invitation
online-invited = On vous invite à jouer
online-invited-by = { $name } vous invite à jouer
online-no-clock = Sans pendule : prenez des minutes ou des jours.
online-clock = { $minutes } min par joueur, plus { $seconds } s par coup.
online-series = Parties dans la série : { $games }.
online-join = Rejoindre
online-strange-relays = En rejoignant la partie, vous vous connectez aussi à des relais que ce site ne répertorie pas : { $relays }
online-invite-note = Envoyez ce lien, ou montrez le code. La première personne qui rejoint joue, les suivantes regardent.
online-qr = Le lien en code QR
online-asking = Entrée dans la partie
online-asking-note = La partie commence dès que votre adversaire a ce site ouvert. Vous pouvez partir, puis revenir depuis l’accueil.
online-stop-waiting = Ne plus attendre
online-not-answered = Sans réponse
online-withdraw = Retirer l’invitation
online-withdrawn = Cette invitation a été retirée
online-rival = Quelqu’un a demandé cette place avant vous. Si elle lui revient, vous pourrez regarder.
online-early-sent = Votre coup est envoyé. Vous pouvez partir et revenir.
online-seat-taken = Quelqu’un d’autre a eu la place.
online-copy-kept = Votre coup reste dans « { games-title } ».

online-here = en ligne
online-away = hors ligne
online-watching = Les deux places sont prises : vous regardez.
online-latest-game = Voir la dernière partie
online-share = Quiconque ouvre ce lien peut suivre la partie en direct.
online-sending = Envoi de votre coup…
online-sent = Votre coup est envoyé.
online-seen = { $name } a reçu votre coup.
online-unsent = Pas encore envoyé, mais gardé sur cet appareil.
online-take-back = Annuler
online-say = Dire
online-say-title = Dire un mot
online-phrase = { $phrase ->
    [hello] Bonjour !
    [luck] Bonne chance !
    [nice] Joli coup !
    [oops] Oups !
    [later] À plus tard
    [thanks] Merci !
   *[goodgame] Belle partie !
}

online-offer-draw = { $game ->
    [ringo] Proposer la nulle
   *[other] Proposer d’arrêter
}
online-draw-offered = { $game ->
    [ringo] Vous avez proposé la nulle.
   *[other] Vous avez proposé d’arrêter.
}
online-offers-draw = { $game ->
    [ringo] { $name } propose la nulle
   *[other] { $name } propose d’arrêter
}
online-takeback-asked = Vous avez demandé à annuler votre coup.
online-asks-takeback = { $name } demande à annuler un coup
online-accept = Accepter
online-decline = Refuser
online-declined = { $name } a refusé.
online-out-of-time = { $name } n’a plus de temps
online-claim = Finir au temps
online-again-asked = { $name } doit encore accepter.
online-again-offered = { $next ->
    [series] { $name } attend la partie suivante.
   *[rematch] { $name } propose une revanche.
}

online-other-device = Jouer sur un autre appareil
online-other-device-note = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : quiconque l’a peut jouer à votre place.
online-elsewhere = Votre place est sur un autre appareil
online-elsewhere-note = Ouvrez-y la partie, et choisissez « { online-other-device } » dans son menu.
online-cut-off = Aucun relais ne répond. Nouvel essai en cours…
online-offline = Cet appareil est hors connexion.
online-by-link = Continuer par lien
online-by-link-note = Désormais, vous vous enverrez un lien après chaque coup, sans pendule. Cette partie ne pourra plus reprendre en ligne.
online-newer = Votre adversaire a une version plus récente de ce site. Mettez-le à jour pour continuer.
online-reload = Recharger
online-unsaved = Ce navigateur ne peut pas enregistrer la partie. Gardez cet onglet ouvert.

online-news = { $news ->
    [turn] { status-your-move }
    [offer] Une proposition
    [begun] Partie commencée
    [next] { series-next }
    [rematch] Revanche proposée
    [ended] Partie terminée
    [taken] Place prise
   *[withdrawn] Retirée
}
online-alert = { $news ->
    [turn] À vous de jouer contre { $name }
    [offer] { $name } attend votre réponse
    [begun] Votre partie contre { $name } a commencé
    [next] { $name } attend la partie suivante
    [rematch] { $name } propose une revanche
    [ended] Votre partie contre { $name } est terminée
    [taken] { online-seat-taken }
   *[withdrawn] { online-withdrawn }
}
online-notify = Me prévenir quand c’est à moi
online-notify-note = Tant que ce site est ouvert dans un onglet.
online-notify-blocked = Votre navigateur bloque les notifications de ce site.
