### Puzzles. $role is attacker or defender in Ringo, and otherwise the game: sowing or oware.
### On the 2×6 board the solver is always South.

## Choosing a puzzle

puzzle-title = Puzzles
puzzle-practise = Practise a theme
puzzle-daily = Puzzle of the day
puzzle-daily-open = Solve it
puzzle-daily-done = Solved ✓
puzzle-streak = { $days ->
    [one] Streak: 1 day
   *[other] { $days } days in a row
}
puzzle-see-all = All puzzles
puzzle-grade = { $grade ->
    [1] Beginner
    [2] Easy
    [3] Medium
   *[4] Hard
}
puzzle-progress = { $solved } of { $total } solved
puzzle-mark = { $mark ->
    [flawless] Solved at the first try
    [solved] Solved
   *[tried] Tried
}
puzzle-tile = { $mark ->
    [flawless] Puzzle { $number }, solved at the first try
    [solved] Puzzle { $number }, solved
    [tried] Puzzle { $number }, tried
   *[new] Puzzle { $number }
}
puzzle-unknown = There is no such puzzle
puzzle-unknown-id = This game has no puzzle “{ $id }”. The link may have been cut short.
puzzle-unreachable = The puzzles could not be fetched. Check the connection, and try again.
puzzle-damaged = The site sent a file of puzzles that cannot be read. Reload the page, or try again later.

## Goals: a heading of about one line on a phone, and what exactly counts

puzzle-heading = { $game } no. { $number }
puzzle-take-citadel = { $moves ->
    [one] Take the citadel in one move
   *[other] Take the citadel in { $moves } moves
}
puzzle-break-siege = { $moves ->
    [one] Break the siege in one move
   *[other] Break the siege in { $moves } moves
}
puzzle-win-game = { $moves ->
    [one] Win the game in one move
   *[other] Win the game in { $moves } moves
}
puzzle-win-terms = { $role ->
    [attacker] Get two attackers safely inside, against any defence. Any other win counts too.
    [defender] Leave fewer than two attackers, whatever they do. Any other win counts too.
    [sowing] Bring the game to its end with more seeds than North, whatever North plays.
   *[oware] Reach 25 seeds, or end the game ahead, whatever North plays.
}
puzzle-hold = Find the only defence
puzzle-hold-terms = { $moves ->
    [one] After any other move, your opponent wins at once.
   *[other] After any other move, your opponent can force a win within { $moves } moves.
}
puzzle-gain-pieces = { $moves ->
    [one] { $count ->
        [one] Win a piece in one move
       *[other] Win { $count } pieces in one move
    }
   *[other] { $count ->
        [one] Win a piece in { $moves } moves
       *[other] Win { $count } pieces in { $moves } moves
    }
}
# $count is 3 or more.
puzzle-gain-seeds = { $moves ->
    [one] Win { $count } seeds in one move
   *[other] Win { $count } seeds in { $moves } moves
}
puzzle-gain-terms = Count what you capture, less what your opponent captures, including the reply to your last move.

## How it is going: a headline of one line

puzzle-you-play = { $role ->
    [attacker] You play the attacker
    [defender] You play the defender
   *[other] You play South
}
puzzle-right = { $moves ->
    [one] Right! One move to go
   *[other] Right! { $moves } moves to go
}
puzzle-wrong = That is not the move
puzzle-solved = Solved!
puzzle-revealed = The solution

## Under the headline: a move, then what it comes to. The two share three lines on a phone.

puzzle-begin = { $game ->
    [ringo] Pick a piece to see its moves.
   *[other] Pick one of the lit pits to sow its seeds.
}
puzzle-traditional = Traditional rules: nobody has to capture.
puzzle-captures = { $role ->
    [attacker] The attacker captures.
   *[defender] The defender captures.
}
puzzle-enters = An attacker enters the citadel.
puzzle-storms = An attacker leaps into the citadel, and captures on the way.
puzzle-leaps-citadel = A defender leaps the citadel and captures in it.
# $name is South or North.
puzzle-sows = { $name } captures { $count } seeds.
puzzle-splits = { $count ->
    [0] { $name } splits a pair.
   *[other] { $name } splits a pair and captures { $count } seeds.
}
puzzle-grand-slam = { $name } plays a grand slam, which captures nothing.

# $count is what you have captured less what the opponent has, and may be negative.
puzzle-so-far = Your count so far is { $count }.
puzzle-won = { $role ->
    [attacker] The citadel is yours.
    [defender] The siege is broken.
   *[other] You have won the game.
}
puzzle-held = The threat is stopped.
puzzle-gained-pieces = { $count ->
    [one] You have won a piece.
   *[other] You have won { $count } pieces.
}
# $count is 3 or more.
puzzle-gained-seeds = You have won { $count } seeds in all.
puzzle-line = The solution is { $line }.

puzzle-lost = After your move the game is lost, whatever you play next.
puzzle-drawn = The game ends in a draw.
puzzle-too-slow = { $moves ->
    [0] You have not won, and that was your last move.
    [one] Now you cannot win with the one move left.
   *[other] Now you cannot force a win in the { $moves } moves left.
}
puzzle-no-gain = At best you now come out even.
puzzle-only-pieces = { $count ->
    [one] At best you now win only one piece.
   *[other] At best you now win only { $count } pieces.
}
puzzle-only-seeds = { $count ->
    [one] At best you now win only one seed.
   *[other] At best you now win only { $count } seeds.
}
puzzle-costs-pieces = { $count ->
    [one] At best you now come out a piece down.
   *[other] At best you now come out { $count } pieces down.
}
puzzle-costs-seeds = { $count ->
    [one] At best you now come out a seed down.
   *[other] At best you now come out { $count } seeds down.
}

puzzle-hint-piece = Look at the marked piece.
puzzle-hint-pit = Look at the marked pit.

## Three buttons share a phone's width.

puzzle-retry = Retry
puzzle-reveal = Solution
puzzle-analyse = Analyse
puzzle-next = Next

## Themes. A name shares a phone's heading with the grade. A tip takes the place of puzzle-begin.

puzzle-theme = { $theme ->
    [capture] The right capture
    [citadel] Into the citadel
    [citadel-leap] Over the citadel
    [long-leap] Long leap
    [chain] Chain of captures
    [lap] Big lap
    [split] Splitting a pair
    [starving] Starving a row
    [quiet-move] Quiet move
    [sacrifice] Sacrifice
    [defence] The only defence
   *[finish] Forced win
}
puzzle-theme-tip = { $theme ->
    [capture] Look at each capture, and at the reply to it.
    [citadel] Find the right way in, and the right moment.
    [citadel-leap] A defender on ring 1 can leap over the citadel.
    [long-leap] A defender can slide along its ring, and then leap.
    [chain] One move can capture many pits at once.
    [lap] A large pit sows right round the board. Count where it ends.
    [split] A pair can send on one seed, and keep the other.
    [starving] With seeds in only one pit, your opponent has little choice.
    [quiet-move] The first move captures nothing, and prepares the next.
    [sacrifice] Let your opponent get ahead in captures, and then strike.
    [defence] Find the threat first, and then what stops it.
   *[finish] Only winning counts, whatever it costs.
}

## Endings, which are played out against the computer

puzzle-ending = Win this ending
puzzle-ending-heading = Ending no. { $number }
puzzle-ending-terms = You start from a proved win. Play it out against the best defence.
puzzle-still-won = You are still winning
puzzle-win-gone = The win is gone
puzzle-now-drawn = With best play the game is now a draw.
puzzle-can-win-in = { $moves ->
    [one] You can win with this move.
   *[other] You can win in { $moves } moves.
}

## In the Share dialog

puzzle-embed-note = Paste this into a web page, and its visitors can solve the puzzle there.
