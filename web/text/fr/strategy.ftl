### Model-made translation of ../en/strategy.ftl.

learn-course-strategy = Stratégie
learn-chapter-counting = Compter
learn-chapter-weak-pits = Les trous vulnérables
learn-chapter-starving = Famine et tempo
learn-chapter-openings = Les ouvertures
learn-chapter-when-to-split = Quand diviser
learn-chapter-in-pairs = Attaquer à deux
learn-chapter-inner-rings = Les anneaux intérieurs
learn-chapter-endings = Finales de base
learn-new-game = Nouvelle partie
learn-strategy-end = Le cours est terminé. Retrouvez ces idées dans une partie commentée, ou essayez-les vous-même.

learn-miscounted = La dernière graine tombe dans le trou { $pit } et ne prend rien. Recomptez.
learn-north-captures = Cela laisse une prise à Nord. Comptez où finirait chacun de ses coups.
learn-win-gone = Après ce coup, vous ne pouvez plus forcer la victoire.

learn-ringo-hit-and-hide = Un saut peut finir dans le secteur neutre, où personne ne peut reprendre. Vous attaquez : gagnez un défenseur sans rien perdre.
learn-ringo-hit-and-hide-done = Le défenseur en a2 couvrait a3, mais il ne peut rien contre n3.
learn-ringo-hit-and-hide-caught = Le défenseur de a2 reprend : ce n’est qu’un échange. Sautez plutôt.
learn-ringo-safe-road = Le secteur neutre est une route sûre jusqu’à la citadelle. Amenez les deux attaquants sur l’anneau 1 avant d’entrer, et gagnez.
learn-ringo-safe-road-done = Le défenseur ne peut rien contre n1, et les deux attaquants entrent coup sur coup.
learn-ringo-cover = Deux attaquants côte à côte se couvrent, et ne laissent pas de place pour un saut. Le garde menace f1 : amenez son partenaire.
learn-ringo-cover-done = Si le garde prend l’un des deux, l’autre reprend. Il ne reste aucun défenseur : vous gagnez.
learn-ringo-cover-alone = Le garde prend impunément. Placez vos deux attaquants côte à côte sur l’anneau 1.
learn-ringo-ambush = Un garde qui saute la citadelle depuis c1 arrive en g1. Avancez un attaquant vers la citadelle, pendant que son partenaire surveille cette case.
learn-ringo-ambush-done = Le garde doit sauter, et arrive juste devant l’attaquant en g2.
learn-ringo-race = À vous de défendre. Glisser est rapide, changer d’anneau est lent : comptez les pas jusqu’à l’anneau 1. L’attaquant entre en deux coups.
learn-ringo-race-done = Vous atteignez l’anneau 1 juste à temps pour sauter la citadelle. Il ne reste qu’un attaquant : vous gagnez.
learn-ringo-too-late = Après ce coup, l’attaquant peut forcer la victoire. Il vous faut un garde qui atteigne l’anneau 1 sans risque, et à temps.
learn-ringo-hold = Tenir l’anneau 1 peut compter plus qu’une prise, et ici la prise est facultative. Trouvez le seul coup qui ne perd pas.
learn-ringo-hold-done = Depuis l’anneau 1, un seul garde tient tête aux trois attaquants : avec le meilleur jeu, c’est une nulle.
learn-ringo-hold-taken = Votre dernier défenseur est pris, et vous perdez. Restez hors de portée des attaquants.
learn-ringo-two-on-one = Deux attaquants battent un défenseur s’ils lui interdisent l’anneau 1. Vous attaquez : lequel des deux doit entrer le premier ?
learn-ringo-two-on-one-done = L’attaquant en d1 reste pour surveiller c1, le seul accès du défenseur à l’anneau 1.
learn-ringo-two-on-two = À deux contre deux, le défenseur gagne le plus souvent, car une prise suffit. Vous défendez : choisissez le pion qui rejoint l’anneau 1 sans risque.
learn-ringo-two-on-two-done = Aucun attaquant n’est à côté de f1 : votre garde y arrive sans risque et brise la paire.
learn-ringo-three-on-one = Même à trois contre un, il faut être précis. L’attaquant en g1 est menacé : placez-le là où il reste utile, et gagnez.
learn-ringo-three-on-one-done = La citadelle et f1 gagnent toutes deux. S’abriter en n1 perdrait même : de là, un attaquant ne peut pas prendre le garde.

learn-sowing-open = Ce jeu est résolu : avec le meilleur jeu, Sud perd de deux graines. Les ouvertures qui atteignent la rangée de Nord s’en tiennent à cet écart. Jouez-en une.
learn-sowing-open-done = Les trous 3, 4, 5 et 6 se valent. Contre chacun, au moins quatre des six réponses de Nord laissent échapper la victoire.
learn-sowing-open-short = Les trous 1 et 2 restent dans votre rangée, et perdent de quatre graines contre le meilleur jeu.
learn-sowing-reply = Jouez maintenant Nord. Une réponse est à retenir, car elle gagne contre les six ouvertures : le quatrième trou de votre rangée. Semez-le.
learn-sowing-reply-done = Avec le meilleur jeu, D gagne toujours de deux graines. Après l’ouverture 5, toute autre réponse perd.
learn-sowing-reply-lost = Cette réponse perd contre le meilleur jeu.
learn-sowing-punish = Sud ouvre faiblement, par 2. D gagnerait encore de deux graines, mais un trou voisin fait mieux. Gagnez de quatre.
learn-sowing-punish-done = C et E gagnent tous deux de quatre graines, et aussi contre l’ouverture 1.
learn-sowing-punish-mild = Avec le meilleur jeu, cela ne gagne que de deux graines.
learn-sowing-split-to-take = Diviser peut laisser deux graines seules côte à côte, et l’une prend alors l’autre. Vous êtes Sud : préparez une telle prise, hors de portée de Nord.
learn-sowing-split-to-take-done = Nord ne peut pas intervenir, et vous prenez dans votre propre rangée. Aucun autre coup ne gagne.
learn-sowing-split-to-deny = Dans la rangée de Nord, deux graines seules côte à côte sont un cadeau. Ici, chaque coup atteint cette rangée : trouvez celui qui n’offre aucune prise.
learn-sowing-split-to-deny-done = Diviser ne cède qu’une graine. Cela gagne de deux, alors que semer toute la paire perd de deux.
learn-sowing-keep-whole = Diviser laisse aussi une graine derrière, qui peut devenir une cible. Le trou D de Nord vise votre paire. Faut-il diviser, ou tout semer ?
learn-sowing-keep-whole-done = Semer les deux graines vide le trou, et gagne. Avant de diviser, vérifiez que rien ne vise l’un des deux trous.

learn-oware-count-lap = Un tour prend onze graines, car il omet le trou de départ. Retirez donc onze d’un trou bien garni, et comptez le reste. Trouvez la prise.
learn-oware-count-lap-done = 15 − 11 = 4 : la dernière graine tombe en d. Quatre trous vous rapportent dix graines.
learn-oware-count-reply = Comptez aussi la réponse de l’adversaire. Vous avez ici deux prises : choisissez celle qui ne laisse rien à Nord.
learn-oware-count-reply-done = Vous n’avez pris que deux graines, mais vous en avez semé une en c, qui ne finit plus en B.
learn-oware-count-reply-greedy = Vous prenez trois graines, mais Nord sème c et en prend quatre.
learn-oware-reinforce = Nord menace de semer e et de prendre en A et B. Un trou de trois graines ou plus est imprenable. Trouvez le coup qui ne laisse rien à Nord.
learn-oware-reinforce-done = A est vide, et B a trois graines. C et F restent faibles, mais aucun coup de Nord n’y finit.
learn-oware-fork = Une menace se pare facilement : faites-en deux. Les trous b et f de Nord sont vulnérables. Trouvez le coup calme qui vise les deux.
learn-oware-fork-done = F finit maintenant en b, et C en f. Nord ne peut en sauver qu’un, et vous prenez l’autre.
learn-oware-fork-parried = Nord peut parer cela. Il manque une graine au trou C et une au trou F.
learn-oware-ripen = Le trou D pourrait déjà prendre, mais un trou bien garni rapporte souvent plus ensuite. Nord n’a qu’un trou à semer. Garnissez D sans rien donner à Nord.
learn-oware-ripen-done = Nord doit semer a, ce qui met une graine dans chacun de ses trous vides. D en prend alors 14.
learn-oware-ripen-early = Ce coup prend { $seeds } graines. Un coup plus tard, il y en a bien plus à prendre.
learn-oware-ripen-fed = Cela donne à Nord de nouvelles graines, donc le choix des coups. Restez dans votre rangée.
learn-oware-overload = C’est Nord qui a le trou bien garni : c finit en C, et prendrait sept graines. Faussez son tir en y ajoutant une graine.
learn-oware-overload-done = Avec 18 graines, c va jusqu’en D, qui est trop plein pour être pris.
learn-oware-starve = Si la rangée de Nord est vide et que vous ne pouvez pas la nourrir, vous gardez vos graines. Nord n’a plus que deux coups. Qu’aucun de vos trous n’atteigne sa rangée.
learn-oware-starve-done = Nord est affamé, et vous ne pouvez pas le nourrir. Les quatre dernières graines sont à vous : vous gagnez 25–23.
learn-oware-must-feed = Après cela, vous devrez nourrir Nord, et la partie continuera. Gardez vos graines isolées, et loin de F.
learn-oware-tempo = En finale, chaque coup d’attente est un tempo. La graine de Nord quitte sa rangée en quatre coups. Trouvez comment attendre aussi longtemps, et affamez Nord.
learn-oware-tempo-done = Avancez d’abord la graine de tête, pour qu’elles restent séparées : un tas s’épuise en un seul coup. Vous gagnez 25–23.
