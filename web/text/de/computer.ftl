computer-not-loaded = Der Computer ließ sich nicht laden
computer-needs-network = Beim ersten Mal braucht er eine Verbindung. Deine Partie bleibt erhalten.
computer-take-back-for-tick = Zurück (kein Haken)
computer-was-hurried = { $name } war in Zeitnot, darum bringt dieser Sieg keinen Haken.
