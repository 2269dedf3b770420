### Model-made translation of ../en/examples.ftl.

example-title = Partie commentée
example-move = { $number }. { $side } : { $notation }
example-next-comment = Commentaire suivant

example-ringo-start = Cette partie est composée pour montrer un plan : l’attaquant échange deux défenseurs, puis piège les deux autres. Le défenseur doit prendre dès qu’il le peut.
example-ringo-shelter = Un attaquant gagne le secteur neutre. Il pourra marcher plus tard vers la citadelle, sans risquer d’être pris en chemin.
example-ringo-offer = Une offre que le défenseur doit accepter. L’attaquant couvre les deux cases d’arrivée : e4 depuis f4, et e5 depuis d5.
example-ringo-trade = Un pour un : les voilà à six contre trois. L’attaquant n’a besoin que de deux pions à la fin, et peut se permettre d’échanger.
example-ringo-again = La même idée, un anneau plus loin. L’attaquant a attendu que e3 couvre d3, et que c4 couvre d4.
example-ringo-two-left = Cinq contre deux. Les deux défenseurs restent désormais sur l’anneau 1, et attendent.
example-ringo-gate = L’attaquant abrité est aux portes. Seul dans la citadelle, il serait vite pris : il attend donc du renfort.
example-ringo-mistake = Une erreur, qui perd en trois coups. Les gardes sauteraient en e1 et c1, et un attaquant surveille chacune de ces cases.
example-ringo-bait = L’appât. L’un des gardes doit sauter par-dessus la citadelle et prendre.
example-ringo-second-bait = L’attaquant reprend en sautant dans la citadelle, et devient l’appât suivant. Le dernier garde n’a qu’un coup.
example-ringo-end = Il ne reste aucun défenseur : l’attaquant gagne. En défense, regardez toujours où votre saut finirait.

example-sowing-start = Une partie parfaite : il est prouvé que chaque coup des deux camps est optimal. Nord gagne donc de deux graines, quel que soit le score en chemin.
example-sowing-opening = Après 6, seuls C et D conservent la victoire de Nord.
example-sowing-first-capture = Sud prend quatre graines, en 6 et en C. Les trous n’ont pas à être voisins, ni dans la même rangée.
example-sowing-answer = Le dernier semis de Sud a laissé des graines seules en 3, 4 et 6. Nord prend ces trois trous.
example-sowing-long-sowing = Un long semis ramasse tous les petits trous sur son passage : onze graines, dans les deux rangées.
example-sowing-far-ahead = Nord mène 23–4, mais ne prendra que deux graines de plus. Sud a fait des réserves dans le trou 5.
example-sowing-split = Diviser pour attendre : le trou 5 passe à douze, et Sud a encore l’autre graine à jouer.
example-sowing-harvest = La récolte : quatorze graines font le tour du plateau, et en prennent douze. Le score est de 19–23.
example-sowing-end = Nord réunit ses deux dernières graines, et les prend. Sud garde les deux de sa rangée, et Nord gagne 25–23.

example-oware-start = Un niveau fort de l’ordinateur joue Sud, contre un niveau faible. Voyez Sud garnir un trou pendant que Nord épuise ses coups.
example-oware-first-capture = Nord prend trois graines en F. Mais son trou b n’a qu’une graine, et le trou A de Sud y finit.
example-oware-weak-pits = Nord n’a pas compté. Les trous voisins e et f sont vulnérables, et les huit graines de D finissent en f.
example-oware-large-pit = Sud mène 9–6, et E atteint douze graines. Désormais, Sud joue des coups courts, qui restent dans sa rangée.
example-oware-waiting = Nord ne reçoit plus de graines. Hormis le trou a, il n’en a plus qu’une à jouer.
example-oware-one-move = Sud a gagné la lutte pour le tempo : Nord n’a plus d’autre coup que a.
example-oware-targets = Cinq graines seules à la suite, et autant de cibles. Sud peut maintenant forcer la victoire en deux coups.
example-oware-small-first = Le petit trou passe d’abord, et prend six graines. Le trou bien garni reste en réserve.
example-oware-end = Les 17 graines de E passent deux fois dans la rangée de Nord, et en prennent douze. Sud gagne 27–6.
