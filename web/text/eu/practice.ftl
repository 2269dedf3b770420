practice-number = Zure partidetatik: { $number }/{ $count }
practice-returns = { $days ->
    [one] Posizio hau bihar itzuliko da.
   *[other] Posizio hau { $days } egun barru itzuliko da.
}
practice-puzzle = Gaurko problemara
