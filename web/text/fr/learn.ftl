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
learn-hint-cells = Choisissez { $from }, puis { $to }.
learn-hint-citadel = Choisissez { $from }, puis la citadelle.
learn-other-move = Ce coup est permis, mais cette étape en demande un autre.
learn-legal-move = Ce coup est permis. Cette fois, essayez le coup interdit : choisissez le pion marqué, puis l’autre case marquée.
learn-no-piece-taken = Ce coup ne prend rien. Quand vous choisissez un pion, une croix rouge montre ce qu’il peut prendre.
learn-no-seeds-taken = La dernière graine a porté le trou { $pit } à { $count } : rien n’est pris. Il faut arriver à 2 ou 3.
learn-fewer-seeds = Ce coup prend { $seeds } graines, mais un autre en prend davantage.
learn-goes-on = Il reste plus de deux graines dans les trous : la partie n’est donc pas finie.
learn-own-row = La dernière graine est tombée dans votre rangée, où vous ne prenez jamais.

learn-ringo-goal = Les attaquants, foncés, gagnent avec deux pions dans la citadelle, au centre. L’un y est déjà : choisissez l’attaquant marqué en c1, puis la citadelle.
learn-ringo-goal-done = Deux attaquants tiennent la citadelle et gagnent. Les défenseurs, clairs, sont là pour l’empêcher.

learn-ringo-step = Une partie commence ainsi. Un attaquant fait un pas, vers le centre ou sur son anneau. Avancez celui de votre choix vers le centre.
learn-ringo-step-done = Les attaquants ne reculent jamais vers l’extérieur. Une case se nomme par la lettre de son secteur et son anneau, compté depuis le centre : vous voici sur l’anneau 5.
learn-ringo-step-sideways = Ce pas reste sur le même anneau. Il est permis, mais dirigez-vous maintenant vers le centre.

learn-ringo-slide = À vous de défendre. Un défenseur fait un pas vers l’intérieur ou l’extérieur, ou glisse aussi loin qu’il veut sur son anneau. Glissez de b3 à f3.
learn-ringo-slide-done = Les défenseurs sont rapides, mais n’entrent jamais dans la citadelle.

learn-ringo-displace = Chaque camp peut prendre un ennemi en le délogeant, c’est-à-dire en occupant sa case. Vous attaquez : prenez le défenseur en d3.
learn-ringo-displace-done = Un coup prend au plus un pion.

learn-ringo-sixth = Un défenseur peut déloger au bout d’une glissade. Il ne reste que deux attaquants : prenez-en un.
learn-ringo-sixth-done = Un attaquant seul ne peut pas gagner : le défenseur l’emporte donc à la sixième prise.

learn-ringo-leap = Chaque camp peut aussi prendre en sautant un ennemi voisin, jusqu’à la case vide derrière lui. Sautez de c5 à c3.
learn-ringo-leap-done = Vous avez pris un pion et gagné deux anneaux d’un coup.
learn-ringo-leap-displaced = En délogeant, vous restez sur l’anneau 4, où un autre défenseur reprend. Sautez plutôt sur la case derrière.

learn-ringo-long-leap = Le long d’un anneau, un défenseur peut prendre de l’élan : c’est le saut long. Sautez de b3 à f3, par-dessus l’attaquant en e3.
learn-ringo-long-leap-done = Vous voilà hors de portée de l’attaquant en e4.
learn-ringo-long-leap-displaced = Vous vous arrêtez en e3, où l’attaquant venu de e4 reprend. Sautez une case plus loin, en f3.

learn-ringo-shelter = Personne ne peut être pris dans le secteur neutre, en bleu. Un défenseur menace votre attaquant en a4 : mettez celui-ci à l’abri.
learn-ringo-shelter-done = Il y est à l’abri, mais de là, il ne peut pas prendre non plus.
learn-ringo-shelter-caught = Un défenseur peut encore atteindre cet attaquant. Seul le secteur neutre est sûr.

learn-ringo-limit = Le secteur neutre n’abrite pas plus d’attaquants qu’il n’y a de défenseurs : ici, deux. Essayez d’en faire entrer un troisième, de g2 à n2.
learn-ringo-limit-done = La jauge en haut à droite indique son remplissage.

learn-ringo-leap-in = Un attaquant sur l’anneau 2 peut sauter un défenseur sur l’anneau 1 et arriver dans la citadelle. Faites-le depuis d2.
learn-ringo-leap-in-done = Un attaquant entré dans la citadelle ne bouge plus.
learn-ringo-leap-in-short = Vous prenez le défenseur, mais vous vous arrêtez trop tôt. Sautez par-dessus, jusque dans la citadelle.

learn-ringo-leap-over = Un deuxième attaquant entre : c’est votre dernière chance ! Depuis l’anneau 1, un défenseur peut sauter par-dessus la citadelle et y prendre un pion. Sautez de b1 à f1.
learn-ringo-leap-over-done = La paire est brisée, et la partie continue. Pour ce saut, la case opposée doit être vide.
learn-ringo-leap-over-lost = Les deux attaquants sont toujours là : vous perdez. Choisissez b1, puis f1, puis la croix dans la citadelle.

learn-ringo-across-rings = Six coups semblent possibles, mais sont interdits. Essayez-les pour comprendre pourquoi. Tentez d’abord un saut long de c2 à c5.
learn-ringo-crossing = Le grand tour est bloqué. Essayez le raccourci, de a3 à g3.
learn-ringo-crossing-done = Un pion qui glisse doit s’y arrêter, et pourra repartir à un autre tour.
learn-ringo-from-neutral = Votre défenseur est dans le secteur neutre. Depuis n3, essayez de prendre l’attaquant en b3.
learn-ringo-onto-neutral = Cette fois, c’est l’attaquant qui est dans le secteur neutre. Essayez de le déloger, de b4 à n4.
learn-ringo-over-neutral = À vous d’attaquer. Essayez de sauter le défenseur à l’abri, de a4 à g4.
learn-ringo-outward = Un défenseur se tient juste derrière votre attaquant. Essayez de le prendre, de e3 à e4.

learn-ringo-gather = Un attaquant isolé est une proie facile : regroupez les vôtres dans le secteur neutre, qui mène sans risque à la citadelle. Faites-en entrer un troisième.
learn-ringo-gather-done = D’ici, ils peuvent entrer dans la citadelle coup sur coup.
learn-ringo-gather-alone = À découvert, cet attaquant est une proie facile. Amenez-en un dans le secteur neutre.

learn-ringo-guard = En défense, laissez un garde sur l’anneau 1 : de là seulement, on saute par-dessus la citadelle. Un deuxième attaquant est aux portes : postez vite un garde.
learn-ringo-guard-done = Si le deuxième attaquant entre, votre garde saute par-dessus la citadelle et prend.
learn-ringo-guard-lost = Sans garde sur l’anneau 1, le deuxième attaquant entre et gagne.

learn-ringo-sanctuary = Une option de Géoludie aide l’attaquant. Avec Sanctuaire, personne ne peut sauter par-dessus la citadelle. Ignorez le garde, et gagnez.
learn-ringo-sanctuary-done = Sans Sanctuaire, le garde en b1 aurait brisé la paire.

learn-ringo-must-capture = Votre première partie se joue avec Prise obligatoire : le défenseur qui peut prendre y est obligé. Vous défendez : jouez le seul coup permis.
learn-ringo-must-capture-done = Ce pion était un appât, et l’attaquant reprend. Lui n’est jamais obligé de prendre.

learn-ringo-play = À vous de jouer ! Pour votre première partie, vous défendez, avec Prise obligatoire, contre le niveau le plus facile. Laissez un garde sur l’anneau 1 !
learn-ringo-ready = Vous connaissez maintenant les cas rares. Essayez-les dans une partie : vous défendez, avec Prise obligatoire.

learn-sowing-sow = Vous êtes Sud, avec les trous 1 à 6. Un coup consiste à vider un de vos trous et à semer ses graines une à une, dans le sens antihoraire. Semez le trou 4.
learn-sowing-sow-done = Une graine est tombée dans chacun des trous 5, 6, A et B. On ne sème jamais dans les grands greniers, aux deux bouts : ils reçoivent les prises.

learn-sowing-answer = Nord a les trous A à F, et répond en semant A. C’est de nouveau à vous : semez le trou 1.
learn-sowing-answer-done = Votre dernière graine est seule dans le trou 4, et c’est risqué.

learn-sowing-capture = Jouez maintenant pour Nord. Si votre dernière graine porte un trou à deux ou trois graines, vous les prenez. Trouvez le coup qui finit dans le trou 4.
learn-sowing-capture-done = Deux graines vont dans le grenier de Nord. À la fin, celui qui en a engrangé le plus gagne.

learn-sowing-along = Quand la dernière graine fait une prise, vous videz aussi chaque trou semé en chemin qui compte alors deux ou trois graines. Vous êtes Sud : prenez neuf graines.
learn-sowing-along-done = Vous avez pris en 4, 6, A et B. Les trous peuvent être dans les deux rangées, voisins ou non.

learn-sowing-defend = Les trous d’une ou deux graines sont des cibles, et Nord vise le trou 3. Trouvez un coup qui ne lui laisse rien à prendre.
learn-sowing-defend-done = Un trou vide n’est pas une cible : une graine seule n’y prend rien.
learn-sowing-defend-caught = Nord peut toujours prendre dans le trou 3. Mettez cette graine à l’abri.

learn-sowing-pass = Rien ne vous oblige à laisser des graines à l’adversaire. Prenez toutes celles de Nord.
learn-sowing-pass-done = Un joueur dont la rangée est vide passe : ce serait donc encore à vous.

learn-sowing-split = Si un trou contient exactement deux graines, vous pouvez n’en déplacer qu’une, dans le trou suivant. Divisez la paire du trou 6 pour prendre.
learn-sowing-split-done = Diviser occupe tout votre tour, et permet de prendre comme tout autre coup.
learn-sowing-split-both = La seconde graine a porté B à cinq : rien n’est pris. N’en déplacez qu’une.

learn-sowing-last-two = La partie s’achève quand il ne reste que deux graines dans les trous. Si toutes deux sont dans votre rangée, elles sont à vous. Trouvez le coup gagnant.
learn-sowing-last-two-done = Vous avez pris deux graines et gardé les deux dernières : vous gagnez 25–23.
learn-sowing-last-two-apart = Il reste une graine par rangée, et personne ne les ramasse : partie nulle, 23–23.

learn-sowing-series = Une série se gagne au total des graines. Vous avez perdu la première des deux parties 20–28 : terminez celle-ci avec au moins 29 graines.
learn-sowing-series-done = Avec la dernière graine dans votre rangée, vous gagnez la partie 29–19 et la série 49–47.
learn-sowing-series-narrow = Vous gagnez cette partie 27–21, mais perdez la série 47–49. Chaque graine compte.

learn-sowing-play = À vous de jouer Sud contre le niveau le plus facile. Avant chaque coup, comptez où tombera votre dernière graine.

learn-oware-sow = Qui prend le plus de graines gagne. Vous êtes Sud, avec les trous A à F. Choisissez-en un : ses graines tombent une à une dans les suivants, en sens antihoraire. Atteignez la rangée de Nord.
learn-oware-sow-done = Cela s’appelle semer, et chacun sème à son tour. On ne sème jamais dans les grands greniers, aux deux bouts : ils reçoivent les prises.
learn-oware-sow-short = Ces graines sont toutes restées dans votre rangée. Choisissez un trou plus proche de F.

learn-oware-capture = Si votre dernière graine tombe dans la rangée de Nord et porte ce trou à deux ou trois graines, vous les prenez. Comptez, et trouvez la prise.
learn-oware-capture-done = Les deux graines du trou b vont dans votre grenier. Nord prend de la même façon : vos trous d’une ou deux graines sont donc des cibles.

learn-oware-run = Après une prise, revenez en arrière : vous videz aussi les trous précédents de cette rangée, tant qu’ils ont deux ou trois graines. Prenez sept graines.
learn-oware-run-done = Vous avez pris en e, d et c. Les cinq graines de b rompent la chaîne : les trois du trou a restent en place.

learn-oware-majority = La partie s’achève dès qu’un grenier contient 25 des 48 graines. Vous en avez 22 : gagnez maintenant.
learn-oware-majority-done = Vous avez plus de la moitié des graines : on ne peut plus vous rattraper.

learn-oware-feed = Nord sème sa dernière graine. Quand l’autre rangée est vide, vous devez la nourrir : jouez un coup qui atteint la rangée de Nord.
learn-oware-feed-done = Nord peut continuer. Si aucun coup n’avait pu le nourrir, la partie aurait pris fin et vous auriez ramassé votre rangée.

learn-oware-slam = Un coup qui prendrait toutes les graines de l’adversaire est un grand chelem. Semez le trou F et voyez ce qui se passe.
learn-oware-slam-done = Les trous a et b ont deux et trois graines, qui restent pourtant en place. Le grand chelem est permis, mais ne prend rien.

learn-oware-spare = Revoici la même position. Trouvez un coup qui prend vraiment.
learn-oware-spare-done = Vous avez laissé à Nord de quoi jouer : la prise compte.
learn-oware-spare-slam = C’est encore le grand chelem. Visez seulement le trou a.

learn-oware-build = Un trou de douze graines ou plus fait tout le tour du plateau : même les trous vides peuvent alors arriver à deux. Garnissez le trou F : ajoutez-y une graine.
learn-oware-build-done = Avec 14 graines, F atteint maintenant deux fois les trous a, b et c.
learn-oware-build-early = Ce coup prend { $seeds } graines. Avec une graine de plus, F atteindrait aussi le trou c.
learn-oware-build-short = Ce coup n’atteint pas F. Comptez les graines et les trous.

learn-oware-harvest = Nord joue, mais laisse les trous a, b et c presque vides. C’est l’heure de la récolte : prenez sept graines.
learn-oware-harvest-done = F est toujours vide, car un tour complet omet le trou de départ.

learn-oware-play = À vous de jouer Sud contre le niveau le plus facile. Surveillez vos trous d’une ou deux graines, et atteignez 25 avant Nord.
