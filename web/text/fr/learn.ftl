### Model-made translation of ../en/learn.ftl.

learn-title = Apprendre à jouer
learn-unsaved = Ce navigateur ne peut pas enregistrer votre progression.
learn-about = Un cours dure environ cinq minutes, et c’est vous qui jouez les coups.
learn-tally = Étapes terminées : { $done } sur { $total }
learn-steps-left = { $count ->
    [one] Faire l’étape restante
   *[other] Faire les { $count } étapes restantes
}
learn-start = Commencer le cours
learn-continue = Continuer le cours
learn-restart = Recommencer
learn-contents = Chapitres
learn-contents-at = Chapitres. Vous êtes à l’étape { $number }/{ $total }.
learn-finished = Terminé
learn-course-basics = Les bases
learn-course-details = Suite : cas rares et conseils

learn-chapter-moves = But et déplacements
learn-chapter-captures = Les prises
learn-chapter-neutral = Le secteur neutre
learn-chapter-citadel = La citadelle
learn-chapter-leaps = Deux autres sauts
learn-chapter-illegal = Six coups interdits
learn-chapter-strategy = Un peu de stratégie
learn-chapter-sanctuary = Sanctuaire
learn-chapter-first-moves = Les premiers coups
learn-chapter-pairs = Diviser une paire
learn-chapter-end = La fin et la série
learn-chapter-sowing = Semer et prendre
learn-chapter-feeding = Nourrir et grand chelem
learn-chapter-large-pit = Un trou bien garni
learn-chapter-game = Votre première partie
learn-chapter-next-game = Votre prochaine partie

learn-next = Suivant
learn-again = Encore
learn-retry = Réessayer
learn-skip = Passer
learn-more = Aller plus loin
learn-play = Jouer au niveau 1

learn-done = Bien joué
learn-refused = Refusé, comme prévu
learn-missed = Pas tout à fait
learn-hint-cells = Choisissez le pion marqué, puis l’autre case marquée.
learn-other-move = Ce coup est permis, mais cette étape en demande un autre.
learn-legal-move = Ce coup est permis. Cette fois, essayez le coup interdit : choisissez le pion marqué, puis l’autre case marquée.
learn-no-piece-taken = Ce coup ne prend rien. Quand vous choisissez un pion, le plateau montre ce qu’il peut prendre.
learn-no-seeds-taken = La dernière graine a porté son trou à { $count } : rien n’est pris. Il faut arriver à 2 ou 3.
learn-fewer-seeds = Ce coup prend { $seeds } graines, mais un autre en prend davantage.
learn-goes-on = Il reste plus de deux graines dans les trous : la partie n’est donc pas finie.
learn-own-row = La dernière graine est tombée dans votre rangée, où vous ne prenez jamais.

learn-ringo-goal = Les attaquants, foncés, gagnent avec deux pions dans la citadelle, au centre. L’un y est déjà : choisissez l’attaquant marqué, puis la citadelle.
learn-ringo-goal-done = Deux attaquants tiennent la citadelle et gagnent. Les défenseurs, clairs, sont là pour l’empêcher.

learn-ringo-step = Une partie commence ainsi. Un attaquant fait un pas, vers le centre ou sur son anneau. Avancez celui de votre choix vers le centre.
learn-ringo-step-done = Les attaquants ne reculent jamais vers l’extérieur : chaque pas vers le centre est définitif.
learn-ringo-step-sideways = Ce pas reste sur le même anneau. Il est permis, mais dirigez-vous maintenant vers le centre.

learn-ringo-slide = À vous de défendre. Un défenseur fait un pas vers l’intérieur ou l’extérieur, ou glisse aussi loin qu’il veut sur son anneau. Glissez le défenseur marqué jusqu’à la case marquée.
learn-ringo-slide-done = Les défenseurs sont rapides, mais n’entrent jamais dans la citadelle.

learn-ringo-displace = Chaque camp peut prendre un ennemi en le délogeant, c’est-à-dire en occupant sa case. Vous attaquez : prenez le défenseur marqué.
learn-ringo-displace-done = Un coup prend au plus un pion.

learn-ringo-sixth = Un défenseur peut déloger au bout d’une glissade. Il ne reste que deux attaquants : prenez-en un.
learn-ringo-sixth-done = Un attaquant seul ne peut pas gagner : le défenseur l’emporte donc à la sixième prise.

learn-ringo-leap = Chaque camp peut aussi prendre en sautant un ennemi voisin, jusqu’à la case vide derrière lui. Choisissez l’attaquant marqué, puis la case marquée.
learn-ringo-leap-done = Vous avez pris un pion et gagné deux anneaux d’un coup.
learn-ringo-leap-displaced = En délogeant, vous restez là où un autre défenseur reprend. Sautez plutôt sur la case derrière.

learn-ringo-long-leap = Le long d’un anneau, un défenseur peut prendre de l’élan : c’est le saut long. Sautez l’attaquant : choisissez le défenseur marqué, puis la case marquée.
learn-ringo-long-leap-done = Vous voilà hors de portée de l’autre attaquant.
learn-ringo-long-leap-displaced = Vous vous arrêtez là où l’autre attaquant reprend. Sautez une case plus loin, sur la case marquée.

learn-ringo-shelter = Personne ne peut être pris dans le secteur neutre, en bleu. Un défenseur menace votre attaquant marqué : mettez celui-ci à l’abri.
learn-ringo-shelter-done = Il y est à l’abri, mais de là, il ne peut pas prendre non plus.
learn-ringo-shelter-caught = Un défenseur peut encore atteindre cet attaquant. Seul le secteur neutre est sûr.

learn-ringo-limit = Le secteur neutre n’abrite pas plus d’attaquants qu’il n’y a de défenseurs : ici, deux. Essayez d’en faire entrer un troisième, d’une case marquée à l’autre.
learn-ringo-limit-done = Chaque défenseur pris y laisse une place de moins.

learn-ringo-leap-in = Un attaquant peut entrer dans la citadelle en sautant le défenseur qui lui barre la route. Choisissez l’attaquant marqué, puis la citadelle.
learn-ringo-leap-in-done = Un attaquant entré dans la citadelle ne bouge plus.
learn-ringo-leap-in-short = Vous prenez le défenseur, mais vous vous arrêtez trop tôt. Sautez par-dessus, jusque dans la citadelle.

learn-ringo-leap-over = Un deuxième attaquant entre : dernière chance ! De l’anneau intérieur, un défenseur peut sauter la citadelle et y prendre. Choisissez le défenseur marqué, puis la case marquée en face.
learn-ringo-leap-over-done = La paire est brisée, et la partie continue. Pour ce saut, la case opposée doit être vide.

learn-ringo-across-rings = Six coups semblent possibles, mais sont interdits. Essayez-les pour comprendre pourquoi. Tentez d’abord un saut long d’une case marquée à l’autre.
learn-ringo-crossing = Le grand tour est bloqué. Essayez le raccourci, jusqu’à la case marquée.
learn-ringo-crossing-done = Un pion qui glisse doit s’y arrêter, et pourra repartir à un autre tour.
learn-ringo-from-neutral = Votre défenseur est dans le secteur neutre. Essayez de prendre l’attaquant marqué.
learn-ringo-onto-neutral = Cette fois, c’est l’attaquant qui est dans le secteur neutre. Essayez de le déloger.
learn-ringo-over-neutral = À vous d’attaquer. Essayez de sauter le défenseur à l’abri, jusqu’à la case marquée.
learn-ringo-outward = Un défenseur se tient juste derrière votre attaquant marqué. Essayez de le prendre.

learn-ringo-gather = Un attaquant isolé est une proie facile : regroupez les vôtres dans le secteur neutre, qui mène sans risque à la citadelle. Faites-en entrer un troisième.
learn-ringo-gather-done = D’ici, ils peuvent entrer dans la citadelle coup sur coup.
learn-ringo-gather-alone = À découvert, cet attaquant est une proie facile. Amenez-en un dans le secteur neutre.

learn-ringo-guard = En défense, laissez un garde sur l’anneau intérieur : de là seulement, on saute par-dessus la citadelle. Un deuxième attaquant est aux portes : postez vite un garde.
learn-ringo-guard-done = Si le deuxième attaquant entre, votre garde saute par-dessus la citadelle et prend.
learn-ringo-guard-lost = Sans garde sur l’anneau intérieur, le deuxième attaquant entre et gagne.

learn-ringo-sanctuary = Une option de Géoludie aide l’attaquant. Avec Sanctuaire, personne ne peut sauter par-dessus la citadelle. Ignorez le garde, et gagnez.
learn-ringo-sanctuary-done = Sans Sanctuaire, le garde aurait brisé la paire.

learn-ringo-must-capture = Le défenseur qui peut prendre y est obligé : c’est ce que les règles équilibrées ajoutent aux règles traditionnelles. Vous défendez : jouez le seul coup permis.
learn-ringo-must-capture-done = Ce pion était un appât, et l’attaquant reprend. Lui n’est jamais obligé de prendre.

learn-ringo-play = À vous de jouer ! Pour votre première partie, vous défendez, avec les règles équilibrées, contre le niveau le plus facile. Laissez un garde sur l’anneau intérieur !
learn-ringo-ready = Vous connaissez maintenant les cas rares. Essayez-les dans une partie : vous défendez, avec les règles équilibrées.

learn-sowing-sow = Vous êtes Sud, avec la rangée éclairée. Un coup consiste à vider un de vos trous et à semer ses graines une à une, dans le sens antihoraire. Semez le trou marqué.
learn-sowing-sow-done = Une graine est tombée dans chacun des quatre trous suivants. On ne sème jamais dans les grands greniers : ils reçoivent les prises.

learn-sowing-answer = Nord a l’autre rangée, et y joue sa réponse. C’est de nouveau à vous : semez le trou marqué.
learn-sowing-answer-done = Votre dernière graine est seule dans son trou, et c’est risqué.

learn-sowing-capture = Jouez maintenant pour Nord. Si votre dernière graine porte un trou à deux ou trois graines, vous les prenez. Trouvez le coup qui finit dans le trou marqué.
learn-sowing-capture-done = Deux graines vont dans le grenier de Nord. À la fin, celui qui en a engrangé le plus gagne.

learn-sowing-along = Quand la dernière graine fait une prise, vous videz aussi chaque trou semé en chemin qui compte alors deux ou trois graines. Vous êtes Sud : prenez neuf graines.
learn-sowing-along-done = Vous avez pris quatre trous. Ils peuvent être dans les deux rangées, voisins ou non.

learn-sowing-defend = Les trous d’une ou deux graines sont des cibles, et Nord vise le trou marqué. Trouvez un coup qui ne lui laisse rien à prendre.
learn-sowing-defend-done = Un trou vide n’est pas une cible : une graine seule n’y prend rien.
learn-sowing-defend-caught = Nord peut toujours prendre dans le trou marqué. Mettez cette graine à l’abri.

learn-sowing-pass = Rien ne vous oblige à laisser des graines à l’adversaire. Prenez toutes celles de Nord.
learn-sowing-pass-done = Un joueur dont la rangée est vide passe : ce serait donc encore à vous.

learn-sowing-split = Si un trou contient exactement deux graines, vous pouvez n’en déplacer qu’une, dans le trou suivant. Choisissez la paire marquée, puis une seule graine.
learn-sowing-split-done = Diviser occupe tout votre tour, et permet de prendre comme tout autre coup.
learn-sowing-split-both = La seconde graine a porté le trou suivant à cinq : rien n’est pris. N’en déplacez qu’une.

learn-sowing-last-two = La partie s’achève quand il ne reste que deux graines dans les trous. Si toutes deux sont dans votre rangée, elles sont à vous. Trouvez le coup gagnant.
learn-sowing-last-two-done = Vous avez pris deux graines et gardé les deux dernières : vous gagnez 25–23.
learn-sowing-last-two-apart = Il reste une graine par rangée, et personne ne les ramasse : partie nulle, 23–23.

learn-sowing-series = Une série se gagne au total des graines. Vous avez perdu la première des deux parties 20–28 : terminez celle-ci avec au moins 29 graines.
learn-sowing-series-done = Avec la dernière graine dans votre rangée, vous gagnez la partie 29–19 et la série 49–47.
learn-sowing-series-narrow = Vous gagnez cette partie 27–21, mais perdez la série 47–49. Chaque graine compte.

learn-sowing-play = À vous de jouer Sud contre le niveau le plus facile. Avant chaque coup, comptez où tombera votre dernière graine.

learn-oware-sow = Qui prend le plus de graines gagne. Vous êtes Sud, avec les trous éclairés. Choisissez-en un : ses graines tombent une à une dans les suivants, en sens antihoraire. Atteignez la rangée de Nord.
learn-oware-sow-done = Cela s’appelle semer, et chacun sème à son tour. On ne sème jamais dans les grands greniers : ils reçoivent les prises.
learn-oware-sow-short = Ces graines sont toutes restées dans votre rangée. Choisissez un trou plus avancé.

learn-oware-capture = Si votre dernière graine tombe dans la rangée de Nord et porte ce trou à deux ou trois graines, vous les prenez. Comptez, et trouvez la prise.
learn-oware-capture-done = Les deux graines vont dans votre grenier. Nord prend de la même façon : vos trous d’une ou deux graines sont donc des cibles.

learn-oware-run = Après une prise, revenez en arrière : vous videz aussi les trous précédents de cette rangée, tant qu’ils ont deux ou trois graines. Prenez sept graines.
learn-oware-run-done = Vous avez pris trois trous à la suite. Les cinq graines du précédent rompent la chaîne : celui d’avant est épargné.

learn-oware-majority = La partie s’achève dès qu’un grenier contient 25 des 48 graines. Vous en avez 22 : gagnez maintenant.
learn-oware-majority-done = Vous avez plus de la moitié des graines : on ne peut plus vous rattraper.

learn-oware-feed = Nord sème sa dernière graine. Quand l’autre rangée est vide, vous devez la nourrir : jouez un coup qui atteint la rangée de Nord.
learn-oware-feed-done = Nord peut continuer. Si aucun coup n’avait pu le nourrir, la partie aurait pris fin et vous auriez ramassé votre rangée.

learn-oware-slam = Un coup qui prendrait toutes les graines de l’adversaire est un grand chelem. Semez le trou marqué et voyez ce qui se passe.
learn-oware-slam-done = Les trous de Nord ont deux et trois graines, qui restent pourtant en place. Le grand chelem est permis, mais ne prend rien.

learn-oware-spare = Revoici la même position. Trouvez un coup qui prend vraiment.
learn-oware-spare-done = Vous avez laissé à Nord de quoi jouer : la prise compte.
learn-oware-spare-slam = C’est encore le grand chelem. Visez seulement le premier trou de Nord.

learn-oware-build = Un trou de douze graines ou plus fait tout le tour du plateau : même les trous vides peuvent alors arriver à deux. Garnissez le trou marqué : ajoutez-y une graine.
learn-oware-build-done = Avec 14 graines, ce trou atteint maintenant deux fois les trois premiers trous de Nord.
learn-oware-build-early = Ce coup prend { $seeds } graines. Avec une graine de plus, le trou marqué irait un trou plus loin.
learn-oware-build-short = Ce coup n’atteint pas le trou marqué. Comptez les graines et les trous.

learn-oware-harvest = Nord joue, mais laisse les trous marqués presque vides. C’est l’heure de la récolte : prenez sept graines.
learn-oware-harvest-done = Le gros trou est toujours vide, car un tour complet omet le trou de départ.

learn-oware-play = À vous de jouer Sud contre le niveau le plus facile. Surveillez vos trous d’une ou deux graines, et atteignez 25 avant Nord.
