### Model-made translation of ../en/print.ftl.

print-title = Imprimer un plateau
print-classroom = En classe
print-button = Imprimer
print-size = Taille du plateau
print-small = Une feuille
print-large = Deux feuilles
print-small-note = { $game ->
    [ringo] Le plateau fait 19 cm de diamètre, pour des haricots ou de petits boutons. Pour de la monnaie, prenez deux feuilles. Imprimez en A4, à taille réelle.
   *[other] Le plateau fait 26 cm de long, pour des haricots. Imprimez en A4, à taille réelle.
}
print-large-note = { $game ->
    [ringo] Le plateau fait 26 cm de diamètre, assez pour des pièces de monnaie. Imprimez en A4, à taille réelle.
   *[other] Le plateau fait 53 cm de long, assez pour y mettre toute la main. Imprimez en A4, à taille réelle.
}
print-join = Découpez une moitié le long des pointillés et collez-la sur l’autre.
print-rules = { $game } : les règles
print-pieces = { $game ->
    [ringo] Il faut sept pions foncés et quatre clairs, ou deux sortes de pièces de monnaie. Chaque camp part de ses petites marques, les attaquants au bord.
   *[other] Il faut 48 haricots, quatre dans chacun des douze trous. Asseyez-vous le long des grands côtés et semez dans le sens des flèches.
}

print-make = Fabriquer un vrai plateau
print-make-plank = Prenez une planche de bois ou de polystyrène de 80 × 18 cm.
print-make-pits = Creusez douze trous de 7 cm de diamètre, en deux rangées de six.
print-make-stores = Creusez un trou plus grand à chaque bout, pour les greniers.
print-make-seeds = Placez 48 billes ou haricots, quatre par trou, et jouez.
print-make-plan = Plan de la planche, avec ses trous et ses greniers
print-centimetres = { $length } cm

## The classroom

print-sheet = Ce qu’il vous faut
print-sheet-board = Plateau
print-sheet-link = Lien de classe
print-opens = Le lien ouvre
print-link-note = Tous ceux qui l’ouvrent ont ces réglages, en français. Pour une autre langue, changez celle de cette page.
print-grade = Difficulté
print-set = Feuille
print-puzzles-note = Deux pages A4 : les problèmes, puis leurs solutions.
print-traditional = Ces problèmes suivent les règles traditionnelles : personne n’est obligé de prendre.
print-name = Nom
print-answers = Solutions
print-first-move = Premier coup
print-rules-note = Une page A4, avec un code QR qui lance une première partie.
print-scan = Scannez pour jouer
print-marks = { $game ->
    [ringo] Point : un coup. Croix : une prise. Flèche : un saut.
   *[other] Cercle épais : le trou joué. +1 : une graine semée. Pointillé : une prise.
}

## The rules in pictures, which must fit one A4 page

ringo-brief-board = Sept attaquants foncés veulent placer deux pions dans la citadelle, au centre. Quatre défenseurs clairs les en empêchent. L’attaquant commence.
ringo-brief-attackers = Un pas vers le centre ou de côté. Jamais vers l’extérieur.
ringo-brief-defenders = Aussi loin que l’anneau est libre, ou un pas vers l’intérieur ou l’extérieur. Jamais dans la citadelle.
ringo-brief-captures = Allez sur un ennemi, ou sautez-le jusqu’à la case vide derrière. Le défenseur qui peut prendre le doit. (Pas dans les règles traditionnelles.)
ringo-brief-neutral = Ici, personne ne prend ni n’est pris, et toute glissade s’arrête. Il n’y entre pas plus d’attaquants qu’il n’y a de défenseurs.
ringo-brief-citadel = Un défenseur de l’anneau 1 peut sauter sur la case vide d’en face, et prendre un attaquant à l’intérieur.
ringo-brief-end = L’attaquant gagne avec deux pions dans la citadelle, si aucun n’est pris aussitôt. Le défenseur gagne en en prenant six. Qui ne peut plus jouer perd.
sowing-brief-board = Mettez quatre graines par trou. Chacun a une rangée de six trous et un grenier. Sud commence.
sowing-brief-sow = Prenez toutes les graines d’un de vos trous. Posez-en une dans chaque trou suivant, dans le sens antihoraire, sauf dans les greniers. Rangée vide : vous passez.
sowing-brief-captures = Votre dernière graine fait deux ou trois ? Prenez-les, ainsi que tout autre trou semé qui en contient deux ou trois, dans les deux rangées.
sowing-brief-pairs = D’un trou d’exactement deux graines, vous pouvez n’en avancer qu’une. Cela aussi peut prendre.
sowing-brief-end = Arrêtez quand il reste deux graines ou moins. Si toutes sont dans votre rangée, elles sont à vous. Celui qui en a le plus gagne.
oware-brief-sow = Prenez toutes les graines d’un de vos trous, et posez-en une dans chaque trou suivant, dans le sens antihoraire. Omettez les greniers et le trou vidé.
oware-brief-captures = Votre dernière graine fait deux ou trois en face ? Prenez-les, puis les trous précédents de cette rangée tant qu’ils en ont deux ou trois. Un coup qui y prendrait tout ne prend rien.
oware-brief-feed = Si l’autre rangée est vide, vous devez jouer un coup qui y met des graines.
oware-brief-end = 25 graines gagnent. Si un joueur ne peut pas jouer, ou si les graines tournent en rond, chacun ramasse sa rangée.
