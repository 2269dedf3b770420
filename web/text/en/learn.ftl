### Lessons. The board shows no names here, and may stand upright: point at a cell or pit by its mark.
### A step's text has room for about 200 characters on a small phone.

## The courses

learn-title = Learn to play
learn-unsaved = This browser cannot save your progress.
learn-about = A course takes about five minutes, and you make the moves yourself.
learn-tally = Steps done: { $done } of { $total }
learn-steps-left = { $count ->
    [one] Do the step left
   *[other] Do the { $count } steps left
}
learn-start = Start the course
learn-continue = Continue the course
learn-restart = Take it again
learn-contents = Chapters
learn-contents-at = Chapters. This is step { $number }/{ $total }.
# Said of a chapter or a course.
learn-finished = Finished
learn-course-basics = The basics
learn-course-details = Part 2: rare cases and tips

learn-chapter-moves = Goal and moves
learn-chapter-captures = Capturing
learn-chapter-neutral = The neutral sector
learn-chapter-citadel = The citadel
learn-chapter-leaps = Two more leaps
learn-chapter-illegal = Six illegal moves
learn-chapter-strategy = First strategy
learn-chapter-sanctuary = Sanctuary
learn-chapter-first-moves = The first moves
learn-chapter-pairs = Splitting a pair
learn-chapter-end = The end, and series
learn-chapter-sowing = Sow and capture
learn-chapter-feeding = Feeding and grand slam
learn-chapter-large-pit = A large pit
learn-chapter-game = Your first game
learn-chapter-next-game = Your next game

## Buttons: two share the width of a phone

learn-next = Next
learn-again = Once more
learn-retry = Try again
learn-skip = Skip
learn-more = Learn more
learn-play = Play at level 1

## Verdicts, hints and common mistakes

learn-done = Well done
learn-refused = Refused, as it should be
learn-missed = Not quite
learn-hint-cells = Pick the marked piece, then the other marked cell.
learn-other-move = That move is legal, but this step asks for another.
learn-legal-move = That move is allowed. This time, try the forbidden one: pick the marked piece, then the other marked cell.
learn-no-piece-taken = That move captures nothing. When you pick a piece, the board shows what it can take.
learn-no-seeds-taken = The last seed made { $count } in its pit, so nothing is captured. It has to make 2 or 3.
# A capture is never of fewer than two seeds.
learn-fewer-seeds = That captures { $seeds } seeds, but another move captures more.
learn-goes-on = More than two seeds are left in the pits, so the game is not over.
learn-own-row = The last seed fell in your own row, where you never capture.

## Ringo

learn-ringo-goal = The dark attackers win with two pieces in the central citadel. One is already in: pick the marked attacker, then the citadel.
learn-ringo-goal-done = Two attackers hold the citadel, and win. The light defenders are there to prevent that.

learn-ringo-step = A game starts like this. An attacker takes one step, inward or along its ring. Move any attacker inward.
learn-ringo-step-done = Attackers never go back outward, so every step inward is for good.
learn-ringo-step-sideways = That step stayed on the same ring. It is legal, but now head for the centre.

learn-ringo-slide = Now you defend. A defender steps one ring in or out, or slides any distance along its ring. Slide the marked defender to the marked cell.
learn-ringo-slide-done = Defenders are fast, but they never enter the citadel.

learn-ringo-displace = Either side can capture by moving onto an enemy, which displaces it. As the attacker, take the marked defender.
learn-ringo-displace-done = A move captures one piece at most.

learn-ringo-sixth = A defender can displace at the end of a slide. Only two attackers are left: take one of them.
learn-ringo-sixth-done = One attacker alone cannot win, so the defender wins with the sixth capture.

learn-ringo-leap = Either side can also capture by leaping a neighbouring enemy, onto the empty cell behind it. Pick the marked attacker, then the marked cell.
learn-ringo-leap-done = You captured, and gained two rings at once.
learn-ringo-leap-displaced = Displacing leaves you where another defender takes back. Leap to the cell behind instead.

learn-ringo-long-leap = Along a ring, a defender may take a run-up first: the long leap. Leap the attacker: pick the marked defender, then the marked cell.
learn-ringo-long-leap-done = You landed out of reach of the other attacker.
learn-ringo-long-leap-displaced = You stopped where the other attacker takes back. Leap one cell further, to the marked one.

learn-ringo-shelter = Nobody can be captured in the blue neutral sector. A defender threatens your marked attacker: bring it to safety.
learn-ringo-shelter-done = It is safe there, but it cannot capture from there either.
learn-ringo-shelter-caught = A defender can still reach that attacker. Only the neutral sector is safe.

learn-ringo-limit = The neutral sector shelters only as many attackers as there are defenders: here, two. Try to bring in a third, from one marked cell to the other.
learn-ringo-limit-done = Each defender that is captured leaves one place fewer there.

learn-ringo-leap-in = An attacker can enter the citadel by leaping a defender that stands in its way. Pick the marked attacker, then the citadel.
learn-ringo-leap-in-done = An attacker in the citadel never moves again.
learn-ringo-leap-in-short = That takes the defender, but stops short. Leap over it, into the citadel.

learn-ringo-leap-over = A second attacker enters: last chance! From the innermost ring, a defender can leap the citadel and capture in it. Pick the marked defender, then the marked cell straight across.
learn-ringo-leap-over-done = The pair is broken, and the game goes on. This leap needs an empty cell straight across.

learn-ringo-across-rings = Six moves look possible but are illegal. Try each one, and see why. First, try a long leap from one marked cell to the other.
learn-ringo-crossing = The long way round is blocked. Try the short cut, to the marked cell.
learn-ringo-crossing-done = A slide has to stop there, and may go on in a later turn.
learn-ringo-from-neutral = Your defender is in the neutral sector. Try to take the marked attacker.
learn-ringo-onto-neutral = Now the attacker is the one in the neutral sector. Try to displace it.
learn-ringo-over-neutral = You attack now. Try to leap the sheltered defender, to the marked cell.
learn-ringo-outward = A defender stands right behind your marked attacker. Try to take it.

learn-ringo-gather = Lone attackers get picked off, so gather yours in the neutral sector: it leads safely to the citadel. Bring a third one in.
learn-ringo-gather-done = From here they can enter the citadel one right after another.
learn-ringo-gather-alone = Out in the open, that attacker is picked off. Move one into the neutral sector.

learn-ringo-guard = As the defender, keep a guard on the innermost ring: only from there can you leap the citadel. A second attacker is at the gate, so post a guard now.
learn-ringo-guard-done = If the second attacker enters now, your guard leaps the citadel and captures.
learn-ringo-guard-lost = With no guard on the innermost ring, the second attacker walks in and wins.

# Sanctuary and Must capture are the names in option-name. Géoludie is a proper name.
learn-ringo-sanctuary = An option from Géoludie helps the attacker. With Sanctuary, nobody may leap over the citadel. Ignore the guard, and win.
learn-ringo-sanctuary-done = Without Sanctuary, the guard would have broken the pair.

learn-ringo-must-capture = A defender who can capture has to. This is what the Balanced rules add to the traditional ones. You defend: make the only move that is allowed.
learn-ringo-must-capture-done = That piece was bait, and the attacker takes back. The attacker is never forced to capture.

learn-ringo-play = You are ready. In your first game you defend, under the Balanced rules, against the gentlest level. Keep a guard on the innermost ring!
learn-ringo-ready = Now you know the rare cases too. Try them out in a game: you defend, under the Balanced rules.

## Sowing

learn-sowing-sow = You are South, and own the lit row. A move empties one of your pits and sows its seeds one by one, counter-clockwise. Sow the marked pit.
learn-sowing-sow-done = One seed each fell in the next four pits. The large stores are never sown: they hold what you capture.

learn-sowing-answer = North owns the other row, and answers from there. It is your turn again: sow the marked pit.
learn-sowing-answer-done = Your last seed lies alone in its pit, and that is risky.

learn-sowing-capture = Now play for North. If your last seed brings a pit to two or three seeds, you capture them. Find the move that ends in the marked pit.
learn-sowing-capture-done = Two seeds go to North’s store. Whoever has stored more at the end wins.

learn-sowing-along = When the last seed captures, you also take every pit sown on the way that now holds two or three. As South, capture nine seeds.
learn-sowing-along-done = You took four pits. They may lie in either row, and need not be neighbours.

learn-sowing-defend = Pits with one or two seeds are targets, and North is aiming at the marked one. Find a move that leaves North nothing to capture.
learn-sowing-defend-done = An empty pit is no target: one seed in it captures nothing.
learn-sowing-defend-caught = North can still capture in the marked pit. Move that seed out of the way.

learn-sowing-pass = You need not leave your opponent any seeds. Capture all that North has.
learn-sowing-pass-done = A player with an empty row passes, so it would be your turn again.

learn-sowing-split = From a pit with exactly two seeds, you may move just one to the next pit. Pick the marked pair, then choose to move one seed.
learn-sowing-split-done = A split is your whole turn, and captures like any other move.
learn-sowing-split-both = The second seed went one pit further and made five, so nothing is captured. Move just one.

learn-sowing-last-two = Once the pits are down to two seeds, the game is over. If both are in your row, they are yours. Find the move that wins.
learn-sowing-last-two-done = You captured two seeds and kept the last two, so you win 25–23.
learn-sowing-last-two-apart = That leaves one seed in each row, and nobody gets them: a draw, 23–23.

learn-sowing-series = A series of games is won by the larger total of seeds. You lost the first of two games 20–28, so end this one with at least 29.
learn-sowing-series-done = With the last seed in your row, you win the game 29–19 and the series 49–47.
learn-sowing-series-narrow = You win this game 27–21, but lose the series 47–49. Every seed counts.

learn-sowing-play = You are ready to play South against the gentlest level. Before each move, count where your last seed will fall.

## Oware

learn-oware-sow = Whoever captures more seeds wins. You are South, with the lit pits. Pick one: its seeds drop one by one into the next pits, counter-clockwise. Reach North’s row.
learn-oware-sow-done = That is sowing, and you take turns at it. No seed drops into the large stores: they hold what you capture.
learn-oware-sow-short = Those seeds all stayed in your own row. Pick a pit further along it.

learn-oware-capture = If your last seed falls in North’s row and brings that pit to two or three seeds, you capture them. Count along, and find the capture.
learn-oware-capture-done = The two seeds go to your store. North captures in the same way, so your own pits with one or two seeds are at risk.

learn-oware-run = After a capture, work backwards: you take each pit before it too, for as long as they hold two or three in that row. Capture seven seeds.
learn-oware-run-done = You took three pits in a run. The five seeds before them broke it, so the pit beyond those is safe.

learn-oware-majority = The game ends as soon as a store holds 25 of the 48 seeds. You have 22: win now.
learn-oware-majority-done = With more than half the seeds, you cannot be caught.

learn-oware-feed = North sows its last seed. When the other row is empty, you must feed it: play a move that reaches North’s row.
learn-oware-feed-done = North can play on. If no move could have fed North, the game would have ended, and you would have kept your row.

learn-oware-slam = A move that would capture all your opponent’s seeds is a grand slam. Sow the marked pit, and see what happens.
learn-oware-slam-done = North’s pits hold two and three, yet the seeds stay. A grand slam is legal, but captures nothing.

learn-oware-spare = Here is the same position again. Find a move that does capture.
learn-oware-spare-done = You left North something to play with, so the capture counts.
learn-oware-spare-slam = That is the grand slam again. Aim for North’s first pit alone.

learn-oware-build = A pit with twelve seeds or more sows right round the board, so even empty pits can reach two. Build up the marked pit: add a seed to it.
learn-oware-build-done = With 14 seeds, that pit now reaches North’s first three pits twice.
learn-oware-build-early = That captures { $seeds } seeds. With one more seed in it, the marked pit would reach one pit further.
learn-oware-build-short = That move does not reach the marked pit. Count the seeds and the pits.

learn-oware-harvest = North moves, but leaves the marked pits nearly empty. It is time to harvest: capture seven seeds.
learn-oware-harvest-done = The large pit is still empty, because a full lap skips the pit that it came from.

learn-oware-play = You are ready to play South against the gentlest level. Watch your pits with one or two seeds, and be first to 25.
