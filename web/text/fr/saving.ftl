import-salvage = Ouvrir la partie jusqu’à l’erreur
import-left-deleted = { $count ->
    [one] { $count } partie supprimée reste dans la corbeille.
   *[other] { $count } parties supprimées restent dans la corbeille.
}
analysis-promoted = C’est maintenant la ligne principale.
