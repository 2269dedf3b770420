computer-not-loaded = Der Computer ließ sich nicht laden
computer-needs-network = Beim ersten Mal braucht er eine Verbindung. Deine Partie bleibt erhalten.
computer-take-back-for-tick = Zurück (kein Haken)
computer-was-hurried = { $name } war in Zeitnot, darum bringt dieser Sieg keinen Haken.
computer-perfect-ringo = Spielt nach dem Beweis des traditionellen Spiels und ist auf dem Brett nicht zu besiegen. Ein Remis bringt den Haken.
computer-cannot-lose = Es ist bewiesen, dass ich nicht zu besiegen bin. Mehr als ein Remis geht nicht.
computer-held = Du hast gegen Perfekt remis gespielt. Mehr schafft niemand.
computer-held-with-help = Ein Remis ohne Tipp und Rücknahme bringt einen Haken.
