import-salvage = Apri la partita fino all’errore
import-left-deleted = { $count ->
    [one] Una partita eliminata resta in «{ games-deleted-lately }».
   *[other] { $count } partite eliminate restano in «{ games-deleted-lately }».
}
analysis-promoted = Ora è questa la linea principale.
