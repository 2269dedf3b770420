import-salvage = Ireki partida errorera arte
import-left-deleted = { $count ->
    [one] Ezabatutako partida bat «{ games-deleted-lately }» atalean geratu da.
   *[other] Ezabatutako { $count } partida «{ games-deleted-lately }» atalean geratu dira.
}
analysis-promoted = Hau da orain aldaera nagusia.
