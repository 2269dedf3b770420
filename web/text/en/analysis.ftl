### The analysis board, the review and the position editor.

analysis-begin = Move for either side. Another move from an earlier position starts a variation.
analysis-engine = Engine
analysis-depth = depth { $depth }
analysis-proved = proved
analysis-bar = { $name ->
    [you] Your winning chances
   *[other] Winning chances for { $name }
}
analysis-lines = { $name ->
    [you] Your best lines
   *[other] Best lines for { $name }
}
analysis-resume = Look beyond it
analysis-comment = Comment
analysis-comment-done = Done
analysis-promote = Make main line
analysis-delete = Delete from this move
analysis-deleted = The moves are deleted.
analysis-too-deep = Variations can be nested { $depth } deep, and no deeper.

## A move's value, for the side that makes it. The short forms have to fit on a pit: 4 letters.

value-decimal = { $whole }.{ $tenths }
value-chance = { $percent }%
value-win = wins in { $moves }
value-loss = loses in { $moves }
value-win-short = W{ $moves }
value-loss-short = L{ $moves }
value-draw = draws
# The sowing game’s proved margin. $seeds is even, so never 1, here and below.
value-proved-win = wins by { $seeds }
value-proved-loss = loses by { $seeds }

## How the position stands

standing-win = { $name ->
    [you] You win in { $moves }
   *[other] { $name } wins in { $moves }
}
standing-draw = A draw with best play
standing-proved = { $name ->
    [you] With best play, you win by { $seeds } seeds
   *[other] With best play, { $name } wins by { $seeds } seeds
}
standing-even = The game is level
# $seeds always has a decimal: 1.0, 3.5.
standing-seeds = { $name ->
    [you] Forecast: you end { $seeds } seeds ahead
   *[other] Forecast: { $name } ends { $seeds } seeds ahead
}
standing-seeds-even = Forecast: the game ends level
standing-chance = { $name ->
    [you] Your chances: { $percent }%
   *[other] { $name }’s chances: { $percent }%
}

## The review

review-cancel = Cancel
review-close = Close the review
review-next = Next mistake
review-progress = Reviewed { $percent }%
review-graph = { $name ->
    [you] Your winning chances, move by move
   *[other] Winning chances for { $name }, move by move
}
review-verdict = { $grade ->
    [inaccuracy] { $mv } Inaccuracy.
    [mistake] { $mv } Mistake.
   *[blunder] { $mv } Blunder.
}
review-count = { $grade ->
    [inaccuracy] Inaccuracies: { $count }
    [mistake] Mistakes: { $count }
   *[blunder] Blunders: { $count }
}
review-no-mistakes = No mistakes
review-loss = Chances fall from { $from }% to { $to }%.
# $from and $to are each one of the results below.
review-proved-loss = Proved: { $from } becomes { $to }.
review-result-win = a win by { $seeds }
review-result-draw = a draw
review-result-loss = a loss by { $seeds }
review-result-forced-win = a forced win
review-result-forced-loss = a forced loss
review-better = Better
review-reply = Reply
review-practise = Try again
review-practise-side = { $name ->
    [you] Try again at your moves
   *[other] Try again as { $name }
}

## The key moments. $name made the move $mv.

story-title = Key moments
story-seeking = Looking for the key moments…
story-nothing = No single move stands out in this game.
story-heading = { $kind ->
    [inaccuracy] Inaccuracy at move { $number }
    [mistake] Mistake at move { $number }
    [blunder] Blunder at move { $number }
   *[best] A fine find at move { $number }
}
story-number = Moment { $number } of { $count }
story-previous = Previous moment
story-next = Next moment
story-part-played = Played
story-part-rival = Next best
story-played = { $name ->
    [you] You played { $mv }.
   *[other] { $name } played { $mv }.
}
story-better = Better was { $mv }.
story-resists = It puts up more of a fight.
story-found = { $name ->
    [you] You found { $mv }, the only good move.
   *[other] { $name } found { $mv }, the only good move.
}
story-rival = Even { $mv } would have fallen short.
story-try = Try it
story-full-review = All moves
story-done = Done

## What a move did wrong. $name is the opponent.

cause-ends-game = This ends the game, when more was to be had.
cause-allows-win = { $name ->
    [you] { $moves ->
        [one] This lets you win at once.
       *[other] This lets you win in { $moves } moves.
    }
   *[other] { $moves ->
        [one] This lets { $name } win at once.
       *[other] This lets { $name } win in { $moves } moves.
    }
}
cause-misses-win = { $moves ->
    [one] This misses a win in one move.
   *[other] This misses a win in { $moves } moves.
}
cause-leaves-citadel = This leaves the citadel unguarded.
cause-opens-citadel = This lets an attacker into the citadel.
cause-allows-leap = This allows a capture in the citadel.
cause-allows-capture = { $name ->
    [you] This lets you capture on { $cell }.
   *[other] This lets { $name } capture on { $cell }.
}
cause-misses-leap = This passes up a capture in the citadel.
cause-misses-capture = This passes up a capture on { $cell }.
cause-loses-piece = This loses a piece within three moves.
cause-allows-seeds = { $name ->
    [you] This lets you take { player-seeds }.
   *[other] This lets { $name } take { player-seeds }.
}
cause-misses-seeds = This passes up a capture of { player-seeds }.
cause-loses-seeds = This costs { player-seeds } within three moves.
cause-costs-seeds = With best play, the final margin is { player-seeds } worse.
cause-costs-about = The final margin is likely to be about { player-seeds } worse.
cause-drifts = { $name ->
    [you] Nothing is lost at once, but this makes the game easier for you.
   *[other] Nothing is lost at once, but this makes the game easier for { $name }.
}

## Trying a mistake again

exercise-number = Mistake { $number } of { $count }
exercise-find = { $name ->
    [you] Find a better move
   *[other] Find a better move for { $name }
}
exercise-find-again = Find the move again
exercise-played = The game went { $mv }
exercise-checking = Checking your move…
exercise-wrong = There is better
exercise-right = Well found
exercise-same = That is the engine’s own choice.
exercise-as-good = That is about as good as the engine’s { $mv }.
exercise-answer = The engine plays { $mv }
exercise-show = Show me
exercise-skip = Skip
exercise-next = Next
exercise-leave = Back to review

## The position editor

editor-title = Set up a position
editor-tool = A click on the board
editor-add-seed = Add a seed
editor-remove = Remove
editor-pit = Seeds in pit { $pit }
editor-store = Seeds in { $side }’s store
editor-store-short = Store
editor-turn = To move
editor-clear = Empty board
editor-game = Game
editor-notation = The position in notation
editor-no-spare-seed = All 48 seeds are in the pits. Remove one first.
editor-finished = The game is over here. { $reason }
editor-analyse = Analyse
editor-play = Play from here
