### Sheets to print. The rule sheet also takes its paragraphs from rules.ftl, and must fit one A4 page.

print-title = Print a board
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
    [ringo] You need seven dark pieces and four light ones, or two kinds of coin. Attackers start on the dots, and defenders on the small circles.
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
