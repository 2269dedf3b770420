import-salvage = Partie bis zum Fehler öffnen
import-left-deleted = { $count ->
    [one] Eine gelöschte Partie bleibt unter „{ games-deleted-lately }“.
   *[other] { $count } gelöschte Partien bleiben unter „{ games-deleted-lately }“.
}
analysis-promoted = Das ist jetzt die Hauptvariante.
