### The play screen.

## Players

side-attacker = Attacker
side-defender = Defender
side-south = South
side-north = North
player-computer = Level { $level }
player-you = You
player-versus = { $first } – { $second }
player-name = { $side }’s name
player-own-name = Your name (optional)
opponent-name = { $level ->
    [1] Pip
    [2] Dot
    [3] Bolt
    [4] Tock
    [5] Cog
    [6] Volt
    [7] Quartz
    [8] Titan
   *[9] Perfect
}
opponent-style = { $level ->
    [1] Grabs what it can, and hardly looks ahead.
    [2] Has ideas, and makes wild mistakes.
    [3] Quick and careless: it hardly looks at your reply.
    [4] Looks a little way ahead, and still slips often.
    [5] Steady. It usually punishes a plain mistake.
    [6] Plans several moves ahead, and slips less often.
    [7] Sees far, and errs only a little.
    [8] Weighs millions of positions, and gives nothing away.
   *[9] Knows the game’s solution. Only faultless play as North can beat it.
}
player-captives = { $count ->
    [one] 1 piece captured
   *[other] { $count } pieces captured
}
player-seeds = { $seeds ->
    [one] 1 seed
   *[other] { $seeds } seeds
}

## The boards

cell-empty = { $cell }, empty
cell-attacker = { $cell }, attacker
cell-defender = { $cell }, defender
cell-citadel = { $count ->
    [0] Citadel, empty
    [one] Citadel, 1 attacker
   *[other] Citadel, { $count } attackers
}
cell-target = { $cell }, legal move
cell-repeats = { $cell }, legal move, ends the game by repetition
neutral-label = Attackers in the neutral sector: { $count }, with room for { $limit }
pit-label = Pit { $pit }, { player-seeds }
pit-captures = { $pit }, captures { $seeds }
pit-repeats = { $pit }, ends the game by repetition
store-label = { $side }’s store, { player-seeds }
choice-capture = Capture on { $victim } and land on { $to }
choice-citadel = Capture in the citadel and land on { $to }
choice-plain = Move to { $to } without capturing
choice-no-capture = No capture
choice-sow = Sow both
choice-split = Move one
choice-repeats = { $choice } (ends the game)

## For a keyboard or a screen reader. A cell is a name such as c3, or speech-citadel.

typing-label = { $game ->
    [ringo] Type a move, such as a6-a5
    [sowing] Type a pit: 4, or 4s to split
   *[oware] Type a pit, such as C or c
}
typing-read = Read the position
speech-citadel = citadel
speech-moved = { $side } moves: { $from } to { $to }.
speech-took-piece = Piece captured: { $cell }.
speech-sowed = { $side } sows { player-seeds } from { $from }, ending in { $to }.
speech-took-seeds = Captures { player-seeds } from { $pits }.
speech-pieces = { $side }: { $cells }.
speech-row = { $side }: { $pits }. Store: { $store }.
speech-marked = Marked: { $places }.

## How the game stands

status-to-move = { $name ->
    [you] { status-your-move }
   *[other] { $name } to move
}
status-your-move = Your move
status-thinking = { $name } is thinking…
status-looking-back = { $name ->
    [you] Looking back: your move
   *[other] Looking back: { $name } to move
}
status-paused = Paused
rules-balanced = Balanced
status-invited = Waiting for your friend
status-goal = { $role ->
    [attacker] Bring two pieces into the citadel at the centre.
    [defender] Guard the centre, and capture six attackers to win.
    [sowing] Capture the most seeds to win.
   *[oware] Capture 25 seeds to win.
}
status-own-side = { $game ->
    [ringo] { $side ->
        [0] You are black.
       *[other] You are white.
    }
   *[other] The lit pits are yours: pick one.
}
status-begin = { $game ->
    [ringo] Black wins with two pieces in the centre, and white with six captures.
   *[other] Pick a lit pit to sow. Whoever captures more seeds wins.
}
status-rules-in-brief = { $game ->
    [ringo] Attackers step inward or sideways, and need two in the citadel. Defenders slide along their ring, and need six captures. The blue sector is safe.
    [sowing] Sow a pit’s seeds one by one, counter-clockwise. If the last makes two or three, take every sown pit that holds two or three.
   *[oware] Sow a pit’s seeds one by one, counter-clockwise. If the last makes two or three in the other row, take them. 25 seeds win.
}
status-pair = Two attackers are in the citadel! The defender must leap over it now, or lose.
status-choose-capture = Several captures land there. Pick the piece to take.
status-choose-or-not = Pick the piece to take, or move there with no capture.
status-must-capture = A defender that can capture has to. Follow a green arrow.
status-copy-from-here = A different move from here starts a copy of the game.
status-choose-pair = Sow both seeds, or move just one?
status-hint = Try the move of the blue arrow.
status-hint-sow = Try sowing the marked pit.
status-hint-split = Try moving one seed from the marked pit.
status-hint-sow-both = Try sowing both seeds from the marked pit.
status-finding-hint = Looking for a good move…
status-passed = { $name ->
    [you] You have no seeds, and pass.
   *[other] { $name } has no seeds, and passes.
}
status-grand-slam = A grand slam: taking the whole row captures nothing.
status-repeats = A move marked ↻ would end the game by repetition.
status-captured = { $name ->
    [you] You captured { player-seeds }.
   *[other] { $name } captured { player-seeds }.
}
status-clock-paused = The clocks are paused until the next move.
status-send-link = Send the link, and open the one that comes back.
status-send = Send link
status-other-seat = I am { $side }
status-latest = Back to game
status-rematch = Rematch
status-next-opponent = Next: { $name }
status-review = Review
status-turning-point = Where it turned
engine-failed = The computer stopped
engine-game-kept = It could not load or answer. Your game is kept.
engine-retry = Retry
saving-failed = This browser cannot save the game.
saving-download = Download it

notice-stuck = That piece has no legal move.
notice-nothing-to-undo = You have no move to undo.
notice-neutral = Pieces in the blue sector are safe, and cannot capture. It holds one attacker for each defender left.
notice-ambiguous = Several moves fit. Name the piece to take too, as in d1xa1-n1.
notice-not-your-turn = It is not your turn yet.
notice-looking-back = Go back to the latest position to move.
notice-old-link = That link was an earlier one, so this is the game as it stands now.
notice-taken-back = Your friend has taken back their last move.
notice-takeback-late = A move was taken back after it had been answered, so it stands.
notice-takeback-agreed = The move was taken back.
notice-crossed = The resignation crossed another link. The two are now one game.
notice-seated = You play { $side }.
notice-rewritten = That link changes the past of your saved game, so it has opened as a copy.
notice-unreadable = The saved game cannot be read. It is left as it is, and this is a copy.
notice-copied = You are playing on in a copy. The game that you left is kept as it was.
notice-other-tab = The game has been brought up to date from another tab.
notice-forked = Another tab played differently, so this game goes on as a copy. Both are saved.

## The end

result-wins = { $name ->
    [you] You win
   *[other] { $name } wins
}
result-wins-by = { $name ->
    [you] You win { $high }–{ $low }
   *[other] { $name } wins { $high }–{ $low }
}
result-you-won = You won!
result-you-won-by = You won { $high }–{ $low }!
result-draw = Draw
result-draw-at = Draw, { $each }–{ $each }
result-ladder = You beat { $name } all by yourself.
result-helped = A win with no hint or undo also earns a tick.
result-kind-word = Good try! Every game makes you stronger.
ending-citadel = Two attackers hold the citadel.
ending-siege-broken = Fewer than two attackers are left.
ending-no-defenders = The last defender has fallen.
ending-no-move = { $name ->
    [you] { $game ->
        [ringo] You have no legal move.
       *[other] You have no legal move, so each takes their own row.
    }
   *[other] { $game ->
        [ringo] { $name } has no legal move.
       *[other] { $name } has no legal move, so each takes their own row.
    }
}
ending-last-seeds = No more than two seeds are left in the pits.
ending-majority = A store holds more than half the seeds.
ending-repetition = { $game ->
    [ringo] The same position stood three times.
    [sowing] The same position stood three times, so each takes their own row.
   *[oware] A position came round again, so each takes their own row.
}
ending-quiet = { $game ->
    [ringo] A hundred moves brought no capture and no advance.
   *[other] A hundred moves captured nothing, so each takes their own row.
}
ending-resigned = { $name ->
    [you] { $game ->
        [ringo] You resigned.
       *[other] You resigned, giving up the seeds on the board.
    }
   *[other] { $game ->
        [ringo] { $name } resigned.
       *[other] { $name } resigned, giving up the seeds on the board.
    }
}
ending-timeout = { $name ->
    [you] { $game ->
        [ringo] You ran out of time.
       *[other] You ran out of time, giving up the seeds on the board.
    }
   *[other] { $game ->
        [ringo] { $name } ran out of time.
       *[other] { $name } ran out of time, giving up the seeds on the board.
    }
}
ending-agreed = { $game ->
    [ringo] The players agreed to a draw.
   *[other] The players agreed to stop, and each takes their own row.
}

## Series

series-sheet = Score sheet
series-game = Game { $number }
series-game-of = Game { $number } of { $games }
series-first = Moves first
series-total = Total
series-total-of = Total { $seeds }
series-next = Next game
series-won = { $name ->
    [you] You won the series { $high }–{ $low }!
   *[other] { $name } wins the series { $high }–{ $low }.
}
series-last-game = Last game: { $result }.
series-drawn = The series is drawn, { $each }–{ $each }.

## Controls

control-undo = Undo
control-redo = Redo
control-hint = Hint
control-pause = Pause
control-resume = Resume
control-turn = Turn
control-end = End
moves-title = Moves
moves-pass = pass
moves-first = Starting position
moves-previous = Previous move
moves-next = Next move
moves-last = Latest move
menu-title = Menu
menu-new-game = New game
menu-facing = Face to face
menu-side-by-side = Side by side
end-title = End the game
end-resign = Resign
end-resigns = { $name } resigns
end-agree = We agree to stop
share-title = Share
share-your-move = Your friend will see the game from their own side, and can reply with a link.
share-this-game = This link holds the whole game so far.
share-this-analysis = This link opens the analysis at this move, with its variations and comments.
share-this-puzzle = This link opens the puzzle from its start, without the answer.
share-too-long = This would need a link of more than { $limit } characters, which chats and mail often cut. Send the file instead.
share-as = Share as
share-picture = Picture
share-record = Record
share-embed = Embed
share-embed-note = Paste this into a web page to show the board and its moves there.
share-copy-code = Copy code
share-code-copied = The code is copied.
share-no-picture = The picture could not be made. Reload and try again.
embed-open = Open on the full page
share-link = Link
share-send = Send…
share-copy = Copy link
share-link-copied = The link is copied.
share-record-copied = The record is copied.
share-cannot-copy = This browser does not allow copying from here.
share-download = Download record
share-copy-record = Copy record

## Why a move is refused

refusal-game-over = The game is already over.
refusal-notation = That is not a move in this game’s notation.
refusal-needless-resignation = A player who would not lose by resigning cannot resign.
refusal-no-piece = There is no piece of yours on that cell.
refusal-not-your-piece = That piece belongs to the other side.
refusal-settled = An attacker in the citadel never moves again.
refusal-no-path = Pieces move along their ring or within their sector, never diagonally.
refusal-occupied = The landing cell is taken.
refusal-blocked = Another piece is in the way.
refusal-no-victim = There is no enemy to capture on that cell.
refusal-lands-elsewhere = A leap lands straight behind the piece that it jumps.
refusal-attacker-steps = An attacker moves only one cell at a time.
refusal-one-ring = A defender changes ring only one step at a time.
refusal-defender-into-citadel = A defender never enters the citadel.
refusal-long-leap = A long leap goes along a ring, never from ring to ring.
refusal-crosses-neutral = No move may cross the neutral sector.
refusal-captures-from-neutral = A piece cannot capture on its way out of the neutral sector.
refusal-displaces-neutral = A piece in the neutral sector is safe, and cannot be displaced.
refusal-jumps-neutral = A piece in the neutral sector cannot be jumped.
refusal-outward = An attacker never moves or captures outward.
refusal-neutral-full = The neutral sector is full: attackers there may not outnumber the defenders.
refusal-citadel-leap = Only a defender on ring 1 can leap an occupied citadel, to the cell straight across.
refusal-sanctuary = With Sanctuary, nobody leaps over the citadel.
refusal-must-capture = Under these rules, a defender that can capture has to.
refusal-short-reach = With Short reach, a defender displaces only an attacker next to it.
refusal-not-your-pit = That pit belongs to the other side.
refusal-empty-pit = That pit is empty.
refusal-not-a-pair = Only a pit with exactly two seeds can be split.
refusal-must-split = With Must split, a pair moves one seed at a time.
refusal-cannot-pass = Only a player whose row is empty passes.
refusal-must-feed = The other row is empty, so your move must reach it.

## The coach, who is the opponent speaking. $kind is how a move captures: by a step or a leap, in the citadel, or seeds.

coach-on = Turn the coach on
coach-off = Turn the coach off
coach-take-back = Take it back
coach-allowed-win = Your last move let me start a winning attack.
coach-escaped-loss = Careful: your last move gave me a way to win.
coach-allowed = { $kind ->
    [citadel] Your move let me leap the citadel.
    [seeds] Your move let me take { player-seeds }.
   *[other] Your move let me capture a piece.
}
coach-escaped = { $kind ->
    [citadel] Careful: I could have leapt the citadel.
    [seeds] Careful: I could have taken { player-seeds }.
   *[other] Careful: I could have captured on the marked cell.
}
coach-can-win = You can win with this move! Look at the blue mark.
coach-threatens-win = Watch out: I threaten to win with my next move.
coach-they-took = { $kind ->
    [citadel] I leapt over the citadel, and captured your piece inside.
    [seeds] My last seed made { $made }, so I captured { player-seeds }.
    [leap] I captured your piece by leaping over it.
   *[other] I captured your piece by moving onto it.
}
coach-you-took = { $kind ->
    [citadel] Your leap captured my attacker in the citadel.
    [seeds] Your last seed made { $made }, so you captured { player-seeds }.
   *[other] You captured one of my pieces.
}
coach-can-take = { $kind ->
    [seeds] The marked pit can capture { player-seeds }.
   *[other] Your marked piece can capture.
}
coach-threatens = { $kind ->
    [citadel] I threaten to leap the citadel and capture your piece inside.
    [seeds] I threaten to capture { player-seeds } by the red path.
   *[other] I threaten the piece in the red ring.
}
coach-one-inside = { $role ->
    [attacker] One of your pieces is in the citadel. Now bring a second.
   *[defender] One attacker is in the citadel. Keep a second out!
}
coach-two-left = { $role ->
    [attacker] Only two pieces are left, and you need them both.
   *[defender] Only two attackers are left. One more capture wins!
}
coach-needs = { $name ->
    [you] You need only { player-seeds } to win.
   *[other] I need only { player-seeds } to win.
}
coach-seeds-left = The end is near, with only { player-seeds } still in play.
coach-how-to-capture = { $game ->
    [ringo] To capture a piece, move onto it or leap over it.
    [sowing] You capture when your last seed makes two or three in a pit.
   *[oware] You capture when your last seed makes two or three in the other row.
}
coach-how-to-preview = Hold a pit, or point at it, to see where its seeds will land.
