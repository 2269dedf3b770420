practice-number = Dalle tue partite: { $number } di { $count }
practice-returns = { $days ->
    [one] Tornerà domani.
   *[other] Tornerà tra { $days } giorni.
}
practice-puzzle = Vai al problema di oggi
