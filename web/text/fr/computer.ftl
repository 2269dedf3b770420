computer-not-loaded = L’ordinateur n’a pas pu être téléchargé
computer-needs-network = La première fois, il faut une connexion. Votre partie est conservée.
computer-take-back-for-tick = Annuler (sans coche)
computer-was-hurried = { $name } manquait de temps : ce gain ne vaut pas de coche.
computer-perfect-ringo = Joue selon la preuve du jeu traditionnel, et ne peut pas être battu sur le plateau. Une nulle vaut sa coche.
computer-cannot-lose = Il est prouvé qu’on ne peut pas me battre. Au mieux, vous ferez nulle.
computer-held = Vous avez fait nulle contre Parfait. Personne ne peut faire mieux.
computer-held-with-help = Une nulle sans indice ni annulation vaut une coche.
