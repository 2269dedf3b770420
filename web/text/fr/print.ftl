### Model-made translation of ../en/print.ftl.

print-title = Imprimer un plateau
print-button = Imprimer
print-size = Taille du plateau
print-small = Une feuille
print-large = Deux feuilles
print-small-note = { $game ->
    [ringo] Le plateau fait 19 cm de diamètre, pour des haricots ou de petits boutons. Pour des pièces, prenez deux feuilles. Imprimez en A4, à taille réelle.
   *[other] Le plateau fait 26 cm de long, pour des haricots. Imprimez en A4, à taille réelle.
}
print-large-note = { $game ->
    [ringo] Le plateau fait 26 cm de diamètre, assez pour des pièces de monnaie. Imprimez en A4, à taille réelle.
   *[other] Le plateau fait 53 cm de long, assez pour y mettre toute la main. Imprimez en A4, à taille réelle.
}
print-join = Découpez une moitié le long des pointillés et collez-la sur l’autre.
print-rules = { $game } : les règles
print-pieces = { $game ->
    [ringo] Il faut sept pions foncés et quatre clairs, ou deux sortes de pièces. Les attaquants partent des points, les défenseurs des petits cercles.
   *[other] Il faut 48 haricots, quatre dans chacun des douze trous. Asseyez-vous le long des grands côtés et semez dans le sens des flèches.
}

print-make = Fabriquer un vrai plateau
print-make-plank = Prenez une planche de bois ou de polystyrène de 80 × 18 cm.
print-make-pits = Creusez douze trous de 7 cm de diamètre, en deux rangées de six.
print-make-stores = Creusez un trou plus grand à chaque bout, pour les greniers.
print-make-seeds = Placez 48 billes ou haricots, quatre par trou, et jouez.
print-make-plan = Plan de la planche, avec ses trous et ses greniers
print-centimetres = { $length } cm
