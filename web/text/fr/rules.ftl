### Model-made translation of ../en/rules.ftl.

rules-reading = Notre lecture
rules-reading-means = La description traditionnelle se comprend de plusieurs façons ; voici celle que nous avons retenue.
rules-house = Règle maison
rules-house-means = Nous l’avons ajoutée pour que toute position ait un coup, et toute partie une fin.
rules-are-balanced = Voici les règles équilibrées. Dans le jeu traditionnel, personne n’est obligé de prendre, ce qui favorise le défenseur ; elles ajoutent donc une règle :
rules-are-traditional = Voici les règles traditionnelles, où personne n’est obligé de prendre. Elles favorisent le défenseur : dans les règles équilibrées, le défenseur qui peut prendre y est donc obligé.
rules-have-options = Ces règles diffèrent des règles traditionnelles :
rules-play = Jouer à ce jeu
rules-lesson = Suivre le cours
rules-print = Imprimer un plateau
rules-pits-early = Si vous abandonnez ou épuisez votre temps, l’adversaire prend toutes les graines encore en jeu ; vous ne pouvez pas abandonner si cela ne vous fait pas perdre. Si vous arrêtez d’un commun accord, chacun ramasse sa rangée.

ringo-heading-board = Le siège
ringo-about = Ringo est un jeu de siège allemand, tel que R. C. Bell le décrit dans Discovering Old Board Games (1973).
ringo-cells = Six anneaux, découpés en huit secteurs, entourent une citadelle. Le secteur bleu, n, est neutre. Par écrit, une case se nomme par son secteur et son anneau, de a1, près de la citadelle, à n6, au bord.
ringo-goal = Sept attaquants foncés partent du bord et cherchent à entrer à deux dans la citadelle. Quatre défenseurs clairs partent de l’anneau intérieur pour les en empêcher. L’attaquant commence ; chacun joue un coup à son tour, sans jamais passer.
ringo-diagram-start = La position initiale. L’attaquant commence.

ringo-heading-attackers = La marche des attaquants
ringo-attacker-step = Un attaquant fait un pas sur une case vide : vers le centre, ou sur son anneau dans les deux sens. Il ne recule jamais vers l’extérieur, même pour prendre.
ringo-attacker-enters = De toute case de l’anneau 1, il peut entrer dans la citadelle, d’où il ne bouge plus.
ringo-diagram-attacker = Cet attaquant a trois pas possibles.

ringo-heading-defenders = La marche des défenseurs
ringo-defender-slide = Un défenseur glisse aussi loin qu’il veut sur son anneau, tant que la voie est libre, ou fait un pas vers l’intérieur ou l’extérieur. La citadelle lui est interdite.
ringo-diagram-defender = Ce défenseur contrôle tout son anneau.

ringo-heading-captures = Les prises
ringo-capture-one = On prend au plus un pion par coup.
ringo-capture-choice = On n’est jamais obligé de prendre.
ringo-displace = Délogez un ennemi : vous le prenez en occupant sa case.
ringo-displace-far = Cela vaut pour toute case où vous pourriez aller : un défenseur peut donc prendre au bout d’une longue glissade.
ringo-leap = Ou sautez un ennemi voisin, dans une direction permise à votre pion, jusqu’à la case vide juste derrière. Le long d’un anneau, et là seulement, un défenseur peut d’abord s’élancer sur des cases vides.
ringo-diagram-captures = Le défenseur peut déloger l’attaquant de son anneau, ou le sauter jusqu’à la case derrière lui.

ringo-heading-neutral = Le secteur neutre
ringo-neutral-safe = Ici, on ne se bat pas. Un pion dans le secteur neutre ne peut être ni délogé ni sauté, et ne peut pas prendre, même en sortant. Un saut peut s’y terminer.
ringo-neutral-stop = Aucun coup ne le traverse. Un pion qui y arrive en glissant s’arrête, et pourra repartir à un autre tour, dans les deux sens.
ringo-neutral-limit = Il n’abrite pas plus d’attaquants qu’il n’y a de défenseurs en jeu.
ringo-neutral-entry = Cette limite ne se vérifie qu’à l’entrée d’un attaquant, après sa prise éventuelle. Si un défenseur tombe, personne n’a à sortir.
ringo-diagram-neutral = La glissade du défenseur s’arrête dans le secteur neutre. L’attaquant y est à l’abri.

ringo-heading-citadel = La citadelle
ringo-citadel-leap-in = Un attaquant sur l’anneau 2 peut sauter un défenseur sur l’anneau 1 et arriver dans la citadelle.
ringo-citadel-leap-occupied = Il le peut même si un autre attaquant s’y trouve déjà.
ringo-citadel-leap-over = Un défenseur peut sauter par-dessus la citadelle et y prendre un attaquant.
ringo-citadel-opposite = Ce saut va de l’anneau 1 à la case opposée du même anneau, qui doit être vide.
ringo-diagram-citadel = Deux attaquants sont entrés, mais le défenseur peut encore briser la paire.

ringo-heading-end = La victoire
ringo-win-attacker = L’attaquant gagne avec deux pions dans la citadelle, s’ils ne peuvent pas être attaqués.
ringo-win-last-chance = Si le défenseur peut aussitôt sauter par-dessus la citadelle, la partie continue ; toute autre réponse perd.
ringo-win-defender = Le défenseur gagne en prenant six attaquants, car un seul ne peut pas former une paire.
ringo-win-stuck = L’attaquant perd s’il ne peut plus jouer.
ringo-win-house = Le défenseur aussi, s’il n’a plus de coup ou plus de pions.
ringo-draw = La partie est nulle quand une position apparaît pour la troisième fois avec le même camp au trait, ou après 50 coups chacun sans prise ni avancée d’un attaquant vers le centre.
ringo-early = Qui abandonne ou épuise son temps perd. On peut aussi convenir de la nulle.

sowing-heading-board = Le plateau
sowing-about = Ce jeu africain ressemble à l’Oware, mais on y prend autrement, on peut diviser les paires et la fin est différente.
sowing-pits = Chacun a une rangée de six trous et un grenier. Par écrit, les trous de Sud vont de 1 à 6, et ceux de Nord de A à F. Chaque trou reçoit quatre graines, Sud commence, et celui qui en engrange le plus gagne.
sowing-diagram-start = La position initiale. Sud commence.

sowing-heading-sow = Semer
sowing-sow = Videz un de vos trous et semez ses graines une à une dans les trous suivants, dans le sens antihoraire, sur les deux rangées. On ne sème jamais dans les greniers.
sowing-lap = Avec douze graines ou plus, vous faites un tour complet et semez aussi dans le trou que vous avez vidé.
sowing-pass = Si votre rangée est vide, vous passez. Personne n’est tenu de nourrir l’autre.
sowing-diagram-sow = Les quatre graines du trou marqué tombent une à une dans les quatre trous suivants.

sowing-heading-captures = Les prises
sowing-capture = Si votre dernière graine porte son trou à deux ou trois graines, vous les prenez, ainsi que celles de tout autre trou semé en chemin qui en compte alors deux ou trois. Si la dernière graine donne un autre nombre, vous ne prenez rien.
sowing-capture-anywhere = Ces trous peuvent être dans les deux rangées, voisins ou non.
sowing-diagram-capture = La dernière graine porte son trou à deux : Sud le prend, avec deux autres en chemin, soit sept graines.

sowing-heading-pairs = Diviser une paire
sowing-split = Si l’un de vos trous contient exactement deux graines, vous pouvez n’en déplacer qu’une, dans le trou suivant.
sowing-split-choice = Ce choix est libre, occupe tout votre tour et permet de prendre comme tout autre coup.
sowing-diagram-split = Déplacer une graine de la paire marquée porte le trou suivant à deux graines, qui sont prises.

sowing-heading-end = La fin
sowing-last-two = La partie s’achève quand il ne reste que deux graines dans les trous. Si elles sont dans la même rangée, elles vont à son propriétaire. Dépasser 24 ne termine pas la partie.
sowing-last-apart = Le jeu s’arrête aussitôt : avec une graine par rangée, personne ne les ramasse.
sowing-last-one = Une prise qui laisse une graine ou aucune termine aussi la partie ; la dernière graine va au propriétaire de sa rangée.
sowing-endless = Si une position apparaît pour la troisième fois avec le même camp au trait, ou après 100 coups de suite sans prise, chacun ramasse sa rangée.

sowing-heading-series = La série
sowing-series = Plusieurs parties peuvent former une seule rencontre. Le plus grand total de graines l’emporte, quel que soit le nombre de parties gagnées.
sowing-series-turns = Les joueurs commencent à tour de rôle.
sowing-heading-solved = Avec le meilleur jeu
sowing-solved = Un ordinateur a résolu ces règles : si personne ne se trompe, le second à jouer gagne de deux graines. Avec l’une des options, ou les deux, la partie est nulle.

oware-heading-board = Le plateau
oware-about = L’Oware Abapa est la forme de l’awalé jouée en tournoi. Sud a les trous A à F, Nord les trous a à f. Chaque trou reçoit quatre graines, Sud commence, et il faut en prendre 25 pour gagner.
oware-diagram-start = La position initiale. Sud commence.

oware-heading-sow = Semer
oware-sow = Videz un de vos trous et semez ses graines une à une, dans le sens antihoraire. Si vous faites un tour complet, omettez le trou de départ. On ne divise jamais une paire, et personne ne passe.
oware-diagram-lap = Treize graines font le tour du plateau, et leur trou reste vide.

oware-heading-captures = Les prises
oware-capture = Si votre dernière graine porte un trou adverse à deux ou trois graines, vous les prenez. Regardez ensuite le trou précédent, et continuez à prendre tant que vous en trouvez deux ou trois dans cette rangée.
oware-slam = Un coup qui prendrait toutes les graines de l’adversaire est un grand chelem. Vous pouvez le jouer, mais il ne prend rien.
oware-diagram-capture = Sud prend les deux derniers trous semés. Le précédent atteint six graines, ce qui rompt la chaîne.

oware-heading-feed = Nourrir
oware-feed = Quand l’autre rangée est vide, vous devez jouer un coup qui y dépose des graines.
oware-diagram-feed = Deux trous de Sud atteignent la rangée de Nord. Le troisième ne l’atteint pas, et ne peut pas être joué.

oware-heading-end = La fin
oware-end = La partie s’achève dès qu’un grenier atteint 25 graines. Elle s’achève aussi quand un joueur ne peut plus jouer, ou quand les graines tournent en rond et que les joueurs conviennent d’arrêter ; chacun ramasse alors sa rangée.
oware-repetition = Ici, comme dans les autres programmes d’awalé, une position qui revient termine la partie de la même façon, sans qu’il faille en convenir.
oware-early = Si vous abandonnez ou épuisez votre temps, l’adversaire prend toutes les graines encore en jeu ; vous ne pouvez pas abandonner si cela ne vous fait pas perdre.
