### The progress page. $name, $lower and $upper are the computer's levels, such as Bolt.

progress-empty-title = How far up can you get?
progress-empty = After { $games } games against the computer, this page shows how strong you are, whether you are improving, and what to work on.
progress-unreadable = The saved games cannot be read, as this browser’s storage is blocked.

## Strength

progress-strength = Your strength
progress-attacking = Your strength in attack
progress-defending = Your strength in defence
progress-more-games = { $games ->
    [one] Shows after 1 more game
   *[other] Shows after { $games } more games
}
progress-what-counts = A game counts if you finish it against the computer, with no hint or undo.
progress-sides-apart = Attack and defence are counted apart.
progress-below = Not yet a match for { $name }
progress-match = A match for { $name }
progress-between = Between { $lower } and { $upper }
progress-above = Stronger than { $name }
progress-no-win = Your chart begins with your first win or draw.
# Always 8 or more.
progress-games = { $games } games
# For screen readers. $then and $now are strengths, such as “Between Bolt and Tock”.
progress-chart = Your strength over time. { $date }: { $then }. Now: { $now }.

## The ladder, mistakes and puzzles

progress-ladder = The ladder
progress-beaten = { $beaten } of { $total } beaten
progress-mistake = Your commonest mistake
progress-mistake-kind = { $kind ->
    [allowed-win] Allowing a forced win
    [missed-win] Missing a forced win
    [opened-citadel] Leaving the citadel open
    [allowed-capture] Allowing a capture
    [missed-capture] Missing a capture
    [lost-later] Overlooking a slower threat
   *[drifted] Letting your position slip
}
# Both numbers are 2 or more.
progress-mistake-share = { $count } of your { $total } recent mistakes
progress-lesson = Lesson
progress-themes = Puzzles by theme
