### Sheets to print. The rule sheet also takes its paragraphs from rules.ftl, and must fit one A4 page.

print-title = Print a board
print-classroom = Classroom
print-button = Print
print-size = Size of the board
print-small = One sheet
print-large = Two sheets
print-small-note = { $game ->
    [ringo] The board is 19 cm across, for beans or small buttons. Coins need two sheets. Print on A4, at actual size.
   *[other] The board is 26 cm long, for beans. Print on A4, at actual size.
}
print-large-note = { $game ->
    [ringo] The board is 26 cm across, with room for coins. Print on A4, at actual size.
   *[other] The board is 53 cm long, with room for a whole hand. Print on A4, at actual size.
}
print-join = Cut one half along the dashed line, and tape it onto the other.
print-rules = { $game }: the rules
print-pieces = { $game ->
    [ringo] You need seven dark pieces and four light ones, or two kinds of coin. Each side starts on its small marks, the attackers on the rim.
   *[other] You need 48 beans, four in each of the twelve pits. Sit at the long sides, and sow the way that the arrows point.
}

## A real sowing board

print-make = Make a real board
print-make-plank = Take a plank of wood or polystyrene, 80 × 18 cm.
print-make-pits = Hollow out twelve pits, each 7 cm across, in two rows of six.
print-make-stores = Hollow out a larger pit at each end, for the stores.
print-make-seeds = Put in 48 marbles or beans, four to a pit, and play.
print-make-plan = A plan of the plank, with its pits and stores
print-centimetres = { $length } cm

## The classroom

print-sheet = What you need
print-sheet-board = Board
print-sheet-link = Class link
print-opens = The link opens
print-link-note = Everyone who opens it gets this set-up, in English. For another language, change this page’s.
print-grade = Difficulty
print-set = Sheet
print-puzzles-note = Two A4 pages: the puzzles, and their answers.
print-traditional = These puzzles use the traditional rules: nobody has to capture.
print-name = Name
print-answers = Answers
print-first-move = First move
print-rules-note = One A4 page, with a QR code that starts a first game.
print-scan = Scan to play
print-marks = { $game ->
    [ringo] A dot is a move, a cross a capture, and an arrow a leap.
   *[other] The thick ring is the pit played. +1 is a seed sown, and dashed pits are captured.
}

## The rules in pictures, which must fit one A4 page

ringo-brief-board = Seven dark attackers want to get two pieces into the citadel, in the middle. Four light defenders stop them. The attacker begins.
ringo-brief-attackers = One step inward or sideways. Never back outward.
ringo-brief-defenders = Any way along a free ring, or one step in or out. Never into the citadel.
ringo-brief-captures = Move onto an enemy, or leap it to the empty cell behind. A defender who can capture has to. (In the traditional rules, nobody has to.)
ringo-brief-neutral = Nobody captures or is captured here, and every slide stops here. It takes in no more attackers than there are defenders.
ringo-brief-citadel = A defender on ring 1 may leap straight across to an empty cell, and capture one attacker inside.
ringo-brief-end = The attacker wins with two in the citadel, unless one is captured at once. The defender wins by capturing six. Whoever cannot move loses.
sowing-brief-board = Put four seeds in each pit. Each player owns one row of six pits, and one store. South begins.
sowing-brief-sow = Take all the seeds of one of your pits. Drop one in each pit that follows, counter-clockwise, and none in a store. With an empty row, you pass.
sowing-brief-captures = Does your last seed make two or three? Take them, and every other pit that you sowed and that now holds two or three, in either row.
sowing-brief-pairs = From a pit with exactly two seeds, you may move just one to the next pit. That can capture too.
sowing-brief-end = Stop when two seeds or fewer are left. If they are all in your row, they are yours. Whoever has more seeds wins.
oware-brief-sow = Take all the seeds of one of your pits, and drop one in each pit that follows, counter-clockwise. Skip the stores, and the pit that you emptied.
oware-brief-captures = Does your last seed make two or three in the other row? Take them, then the pits before it there while they hold two or three. A move that would take every seed there takes none.
oware-brief-feed = If the other row is empty, you must play a move that puts seeds in it.
oware-brief-end = 25 seeds win. If a player cannot move, or the seeds only go round, each takes their own row.
