### Every screen but play and the rules.

page-title = Siege & Sow
page-home = Home
page-confirm = Tap again to move
page-back = Back
page-close = Close
page-rules = Rules
page-analysis = Analysis
page-board = { $game } board
page-unknown = There is no such page
page-loading = Loading…
page-language = Language
page-choose-game = Choose a game

## The games and their options

game-name = { $game ->
    [ringo] Ringo
    [sowing] Sowing
   *[oware] Oware
}
game-pitch = { $game ->
    [ringo] A siege in the round. Seven attackers close in on four swift defenders.
    [sowing] An African mancala. Split your pairs, and harvest all along the way.
   *[oware] The tournament mancala, also called awalé or wari. First to 25 seeds.
}
option-name = { $option ->
    [sanctuary] Sanctuary
    [must-capture] Must capture
    [safe-pair] Safe pair
    [short-reach] Short reach
    [must-split] Must split
   *[play-out] Play out
}
option-effect = { $option ->
    [sanctuary] Defenders cannot leap over the citadel, so an attacker inside is safe.
    [must-capture] A defender who can capture has to; the attacker stays free to choose.
    [safe-pair] Two attackers inside end the game, and the defender gets no last leap.
    [short-reach] A defender displaces only an attacker next to it, but keeps its long leap.
    [must-split] Two seeds are never sown together: you move just one of them.
   *[play-out] If each row holds one last seed, you keep playing for them.
}

## Home

home-tagline = Three old board games, and no account needed.
home-first-visit = Learn one in five minutes.
home-learn = Learn
home-puzzles = Puzzles
home-computer = Play the computer
home-play = Play { $name }
home-friend = Play a friend
home-here = On this device
home-online-note = Send one link. Play live, or a move a day.
home-options = Options
home-continue = Continue
home-progress = Progress
home-progress-note = What to work on
home-practice = Today’s practice
home-due = { $count ->
    [one] 1 mistake to put right
   *[other] { $count } mistakes to put right
}
home-due-and-puzzle = { $count ->
    [one] 1 mistake, 1 puzzle
   *[other] { $count } mistakes, 1 puzzle
}
home-streak = { $days ->
    [0] Start a streak
    [one] 1 day so far
   *[other] { $days } days in a row
}
home-back-up = Export a backup
home-teachers = For teachers
home-offline = Works offline

## Before a game

setup-opponent = Opponent
setup-computer = Computer
setup-friend = A friend
setup-where = Where is your friend?
setup-same-screen = Here
setup-online = Online
setup-by-link = By link
setup-watch = Watch
setup-watch-note = Two levels of the computer play each other.
setup-facing-note = For a tablet that lies between you: each reads their own side.
setup-by-link-note = Make a move and send the link. Your friend replies with one of their own.
setup-online-note = Moves and names travel encrypted, through relays run by others. A relay sees your IP address, and when you move.
setup-level = Level
setup-beaten = beaten
setup-level-of = { $side }’s level
setup-side = Your side
setup-attack-or-defend = Attack or defend?
setup-attack = Attack
setup-defend = Defend
setup-moves-first = moves first
setup-moves-second = moves second
setup-unbeatable = From this side, Perfect cannot be beaten, however well you play.
setup-more = More
setup-preset = Rules
setup-balanced = Balanced
setup-traditional = Traditional
setup-balance-note = The traditional rules favour the defender. Balanced adds Must capture, which gives the attacker a fair chance.
setup-series = Games in the series
setup-games = { $games } games
setup-series-note = The first move alternates, and the larger total of seeds wins.
setup-clock = Clocks
setup-no-clock = Off
setup-custom-clock = Custom
setup-minutes = Minutes each
setup-increment = Seconds a move
setup-whole-number = Type a whole number from { $least } to { $most }.
setup-clock-note = Minutes for each player, plus seconds gained with every move.
setup-start = Start
setup-invite = Invite a friend
setup-no-relays = Online play is not available here. You can still play by link.

## Settings

settings-title = Settings
settings-name = { $setting ->
    [theme] Theme
    [speed] Animation
    [sound] Sound
    [coordinates] Coordinates
    [confirm] Confirm by touch
   *[strict] Strict game
}
settings-effect = { $setting ->
    [sound] A soft click for each seed and piece, and a chime at your move online.
    [coordinates] The names of cells and pits, on the board.
    [confirm] A finger’s move waits for a second tap.
   *[strict] No undo, hints or analysis until the game is over.
}
settings-theme = { $value ->
    [light] Light
    [dark] Dark
   *[system] Automatic
}
settings-speed = { $value ->
    [slow] Slow
    [fast] Fast
    [none] None
   *[normal] Normal
}

## A damaged link

link-damaged = This link is damaged
link-too-long = It is longer than { $limit } characters, which no game needs.
link-cut-short = Its end is missing, so it may lack some moves. Ask for it again, or copy all of it.
link-no-rules = It does not say which game to play: its “rules” part is missing.
link-unknown-game = Its rules name “{ $name }”, which is none of the games here.
link-unknown-option = Its rules name “{ $name }”, which is not an option of this game.
link-position = Its position is not valid. { $reason }
link-move = Move { $number }, “{ $text }”, cannot be played. { $reason }
link-field = Its “{ $name }” part cannot be “{ $value }”.
link-salvage = { $moves ->
    [0] Open the game at its start
   *[other] Open the game up to move { $moves }
}
invalid-ringo = A position needs six rings of eight cells, the citadel’s count, and whose turn it is.
invalid-attackers = There are { $count } attackers, and at most 7 are allowed.
invalid-defenders = There are { $count } defenders, and at most 4 are allowed.
invalid-citadel = The citadel holds { $count } attackers, and has room for 2.
invalid-pits = A position needs twelve pits, two stores and the side to move.
invalid-seeds = The seeds add up to { $count }, not 48.

## My games

games-title = My games
games-none = Nothing here yet. Games are saved as you play, and you can drop or paste a record file onto this page.
games-none-found = No game fits.
games-count = { $count ->
    [one] One game is saved in this browser.
   *[other] { $count } games are saved in this browser.
}
games-back-up = { games-count } It has not promised to keep its storage, so export a backup now and then.
games-with-progress = The export also holds your progress.
games-safari = This browser erases saved games after seven days without a visit.
games-safari-advice = { games-count } { games-safari } Export a backup. An app on the home screen keeps its games, but starts empty: import the backup there.
games-own-storage = This app keeps its games apart from Safari’s. To bring yours over, export them in Safari and import them here.
games-unavailable = This browser’s storage is blocked or full, so games cannot be saved here. You can still play, and download a game from its menu.
games-unexported = { $count ->
    [one] One entry could not be read and is not in the export. You can download it from its row.
   *[other] { $count } entries could not be read and are not in the export. You can download them from their rows.
}
games-import = Import
games-paste = Paste
games-export = Export all
games-record = Record
games-copy = Copy
games-stated-result = Recorded as { $result }
games-commented = With comments
games-search = Search by name
games-filter = { $by ->
    [game] Game
    [opponent] Opponent
   *[result] Result
}
games-filter-value = { $value ->
    [computer] { setup-computer }
    [screen] { home-here }
    [online] { setup-online }
    [link] { setup-by-link }
    [watch] { setup-watch }
    [analysis] { page-analysis }
    [unfinished] Unfinished
    [finished] Finished
    [won] Won
    [lost] Lost
    [drawn] Drawn
   *[all] All
}
games-rename = Rename
games-name = Name of the game
games-save = Save
games-download = Download
games-delete = Delete
games-deleted = Deleted “{ $name }”
games-deleted-lately = Recently deleted
games-deleted-kept = A deleted game is kept here for { $days } days.
games-restore = Restore
games-forget = Erase these for good
games-forget-sure = Yes, erase them
games-more = Show more
games-damaged = A damaged game
games-newer = A game from a newer version
games-kept = It cannot be opened here, and is kept untouched ({ $id }).

## Opening records

import-title = Opening records
import-reading = Reading
import-stop = Stop
import-open = Open the game
import-show = Show my games
import-added = { $count ->
    [one] One game was saved.
   *[other] { $count } games were saved.
}
import-merged = { $count ->
    [one] One saved game was brought up to date.
   *[other] { $count } saved games were brought up to date.
}
import-copied = { $count ->
    [one] One game went differently here, and was saved as a copy.
   *[other] { $count } games went differently here, and were saved as copies.
}
import-known = { $count ->
    [one] One game was already here.
   *[other] { $count } games were already here.
}
import-unsaved = { $count ->
    [one] One game was read, but this browser cannot save it.
   *[other] { $count } games were read, but this browser cannot save them.
}
import-refused = { $count ->
    [one] One record was refused.
   *[other] { $count } records were refused.
}
import-progress-merged = Your progress was brought up to date.
import-progress-known = Your progress was already here.
import-progress-damaged = Some of the saved progress is damaged or from a newer version, and was left out. Nothing here was lost.
record-remark = { $place }: { $reason }
record-line = line { $line }
record-move = move { $number }
record-quote = “{ $text }”
record-too-large = It is larger than { $megabytes } MB, the limit for a record file.
record-unreadable = The browser could not read this file.
record-too-deep = Its variations are nested more than { $depth } deep.
record-no-game = No game was found: a record has tags or moves, in UTF-8.
record-unclosed = This tag, comment or variation is never closed.
record-stray-bracket = A variation opens after the move that it replaces, and closes once.
record-conflicting-tag = This tag was already given another value.
record-unknown-variant = The game is unknown: Variant should be Ringo, Sowing or Oware Abapa.
record-unknown-option = This game has no such option.
record-pit-number = Write Oware’s pits as letters: A to F for South, and a to f for North. In the sowing game they are 1 to 6 and A to F.
record-ambiguous = That could be more than one move. Write one of { $moves }.
record-text-skipped = This text is no part of a game, and was left out.
record-moves-after-end = Moves that go on past the game’s last move were left out.
record-result-differs = The moves do not give this result.
record-end-assumed = The moves stop short, so an early end was assumed.
record-not-utf = Some characters were lost, because the file is not UTF-8.
