practice-number = Dalle tue partite: { $number } di { $count }
practice-returns = { $days ->
    [one] Questa posizione tornerà domani.
   *[other] Questa posizione tornerà tra { $days } giorni.
}
practice-puzzle = Vai al problema di oggi
