import-salvage = Open the game up to the error
import-left-deleted = { $count ->
    [one] One game that you deleted was left in “{ games-deleted-lately }”.
   *[other] { $count } games that you deleted were left in “{ games-deleted-lately }”.
}
analysis-promoted = This is now the main line.
