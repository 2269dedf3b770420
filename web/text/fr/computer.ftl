computer-not-loaded = L’ordinateur n’a pas pu être téléchargé
computer-needs-network = La première fois, il faut une connexion. Votre partie est conservée.
computer-take-back-for-tick = Annuler (sans coche)
computer-was-hurried = { $name } manquait de temps : ce gain ne vaut pas de coche.
