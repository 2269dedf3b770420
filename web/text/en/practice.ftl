### Today’s practice.

practice-number = From your own games: { $number } of { $count }
practice-returns = { $days ->
    [one] This position comes back tomorrow.
   *[other] This position comes back in { $days } days.
}
practice-puzzle = On to today’s puzzle
