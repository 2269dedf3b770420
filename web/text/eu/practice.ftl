practice-number = Zure partidetatik: { $number }/{ $count }
practice-returns = { $days ->
    [one] Bihar itzuliko da.
   *[other] { $days } egun barru itzuliko da.
}
practice-puzzle = Gaurko problemara
