### Today’s practice.

practice-number = From your own games: { $number } of { $count }
practice-returns = { $days ->
    [one] It comes back tomorrow.
   *[other] It comes back in { $days } days.
}
practice-puzzle = On to today’s puzzle
