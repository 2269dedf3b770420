### The rules pages.

rules-reading = Our reading
rules-reading-means = The traditional description can be taken more than one way, and this is the way that we chose.
rules-house = House rule
rules-house-means = We added this, so that every position has a move and every game an end.
rules-are-balanced = These are the Balanced rules. In the traditional game nobody has to capture, which favours the defender, so they add one rule:
rules-are-traditional = These are the traditional rules, where nobody has to capture. They favour the defender, so in the Balanced rules a defender who can capture has to.
rules-have-options = These rules differ from the traditional ones:
rules-play = Play this game
rules-lesson = Take the lesson
rules-print = Print a board
rules-pits-early = If you resign or run out of time, your opponent takes all the seeds still on the board; you cannot resign a game that this would not lose. If you agree to stop, each takes their own row.

## Ringo

ringo-heading-board = The siege
ringo-about = Ringo is a siege game from Germany, given here as R. C. Bell recorded it in Discovering Old Board Games (1973).
ringo-cells = Six rings, cut into eight sectors, surround a citadel. The blue sector, n, is neutral ground. In written moves a cell is named by its sector and ring, from a1 beside the citadel to n6 on the rim.
ringo-goal = Seven dark attackers start on the rim and try to get two of their number into the citadel. Four light defenders start on the innermost ring and try to stop them. The attacker begins; each turn is one move, and nobody may pass.
ringo-diagram-start = The start. The attacker moves first.

ringo-heading-attackers = How attackers move
ringo-attacker-step = An attacker takes one step to an empty cell: towards the centre, or either way along its ring. It never goes back outward, not even to capture.
ringo-attacker-enters = From any cell of ring 1 it can step into the citadel, where it stays for good.
ringo-diagram-attacker = This attacker has three steps.

ringo-heading-defenders = How defenders move
ringo-defender-slide = A defender slides as far as it likes along its ring, as long as the way is clear, or steps one ring in or out. The citadel is closed to it.
ringo-diagram-defender = This defender commands its whole ring.

ringo-heading-captures = Capturing
ringo-capture-one = A move takes at most one piece.
ringo-capture-choice = You never have to capture.
ringo-displace = Displace an enemy by moving onto its cell.
ringo-displace-far = That works on any cell that you could have moved to, so a defender can take at the end of a long slide.
ringo-leap = Or leap a neighbouring enemy, in a direction that your piece may move in, onto the empty cell just behind it. Along a ring, and only there, a defender may take a run-up over empty cells first.
ringo-diagram-captures = The defender can displace the attacker on its ring, or leap it and land on the cell behind.

ringo-heading-neutral = The neutral sector
ringo-neutral-safe = Nobody fights here. A piece in the neutral sector cannot be displaced or jumped, and it cannot capture, even on the move that takes it out. A leap may land in it.
ringo-neutral-stop = No move passes through. A slide that reaches it stops there, and may go on, either way, on a later turn.
ringo-neutral-limit = It shelters no more attackers than there are defenders on the board.
ringo-neutral-entry = That limit is checked only as an attacker comes in, after any capture that it makes. When a defender falls, nobody has to leave.
ringo-diagram-neutral = The defender’s slide ends in the neutral sector. The attacker in that sector is safe.

ringo-heading-citadel = The citadel
ringo-citadel-leap-in = An attacker on ring 2 can enter the citadel by leaping the defender in front of it.
ringo-citadel-leap-occupied = It may do so when another attacker is already there.
ringo-citadel-leap-over = A defender can leap over the citadel and capture one attacker inside.
ringo-citadel-opposite = That leap goes from ring 1 to the cell of ring 1 straight across, which must be empty.
ringo-diagram-citadel = Two attackers are in, but the defender can still break the pair.

ringo-heading-end = Winning
ringo-win-attacker = The attacker wins with two pieces in the citadel that cannot be attacked.
ringo-win-last-chance = If the defender can leap over the citadel at once, the game goes on; any other reply loses.
ringo-win-defender = The defender wins by capturing six attackers, since one alone can never make a pair.
ringo-win-stuck = An attacker with no legal move loses.
ringo-win-house = So does a defender with no legal move, or with no pieces.
ringo-draw = The game is drawn when a position stands for the third time with the same side to move, or after 50 moves each with no capture and no attacker moving inward.
ringo-early = Resigning or running out of time loses. The players may also agree on a draw.

## Sowing

sowing-heading-board = The board
sowing-about = This African game looks like Oware, but it captures differently, lets you split pairs and ends in its own way.
sowing-pits = Each player owns a row of six pits, and a store. In written moves South’s pits are 1 to 6, and North’s A to F. Every pit starts with four seeds, South begins, and whoever stores more seeds wins.
sowing-diagram-start = The start. South moves first.

sowing-heading-sow = Sowing
sowing-sow = Pick up all the seeds of one of your pits and drop them one at a time into the pits that follow, counter-clockwise, through both rows. Stores are never sown.
sowing-lap = With twelve seeds or more you come full circle, and sow the pit that you emptied like any other.
sowing-pass = If your row is empty you pass. Nobody is obliged to leave seeds for the other.
sowing-diagram-sow = The four seeds of the marked pit go one by one into the next four pits.

sowing-heading-captures = Capturing
sowing-capture = If your last seed brings its pit to two or three, you take them. You also take every other pit that you sowed on the way and that now holds two or three. If the last seed makes any other number, you take nothing.
sowing-capture-anywhere = Those pits may lie in either row, and need not touch each other.
sowing-diagram-capture = The last seed makes two, so South takes that pit and two others on the way: seven seeds.

sowing-heading-pairs = Splitting a pair
sowing-split = From a pit of yours that holds exactly two seeds, you may move just one of them to the next pit.
sowing-split-choice = This is a free choice, takes your whole turn, and captures like any other move.
sowing-diagram-split = Moving one seed of the marked pair makes two in the next pit, and captures them.

sowing-heading-end = The end
sowing-last-two = The game is over when just two seeds remain in the pits. If both are in one row, they go to its owner. Passing 24 does not end it.
sowing-last-apart = Play stops at once, so with one seed in each row neither player gets them.
sowing-last-one = A capture that leaves one seed or none also ends the game; a last seed goes to the owner of its row.
sowing-endless = If a position stands for the third time with the same side to move, or 100 moves in a row capture nothing, each player takes their own row.

sowing-heading-series = A series
sowing-series = Several games can count as one contest. The larger total of seeds wins it, however many games each player won.
sowing-series-turns = The players take turns to move first.
sowing-heading-solved = With best play
sowing-solved = A computer has solved these rules: if neither side errs, the player who moves second wins by two seeds. With either option, or both, the game is a draw.

## Oware

oware-heading-board = The board
oware-about = Oware Abapa is the form of the game played in tournaments. South owns pits A to F and North owns a to f. Every pit starts with four seeds, South begins, and 25 captured seeds win.
oware-diagram-start = The start. South moves first.

oware-heading-sow = Sowing
oware-sow = Pick up all the seeds of one of your pits and drop them one at a time, counter-clockwise. A handful that goes all the way round skips the pit that it came from. Pairs are never split, and nobody passes.
oware-diagram-lap = Thirteen seeds go round the board, and their own pit stays empty.

oware-heading-captures = Capturing
oware-capture = If your last seed brings a pit in the other row to two or three, you take them. Then look at the pit before it, and keep taking for as long as you find two or three in that row.
oware-slam = A move that would take every seed your opponent has is a grand slam. You may play it, but it captures nothing.
oware-diagram-capture = South takes the last two pits sown. The pit before them reaches six, which breaks the run.

oware-heading-feed = Feeding
oware-feed = When the other row is empty, you must play a move that puts seeds in it.
oware-diagram-feed = Two of South’s pits reach North’s row. The third does not, and may not be played.

oware-heading-end = The end
oware-end = The game ends as soon as a store holds 25 seeds. It also ends when a player cannot move, or when the seeds only circle and the players agree to stop; each then takes their own row.
oware-repetition = Here, as in other Oware programs, a position that comes round again ends the game in the same way, with no need to agree.
oware-early = If you resign or run out of time, your opponent takes all the seeds still on the board; you cannot resign a game that this would not lose.
