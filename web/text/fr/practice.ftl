practice-number = Tiré de vos parties : { $number } sur { $count }
practice-returns = { $days ->
    [one] Cette position reviendra demain.
   *[other] Cette position reviendra dans { $days } jours.
}
practice-puzzle = Passer au problème du jour
