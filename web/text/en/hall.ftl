### Halls.

## Names for strangers. Each list is split at its commas, and has 24 words in the same order in every language.

hall-animals = Otter, Fox, Owl, Badger, Hare, Heron, Lynx, Beaver, Robin, Dolphin, Squirrel, Falcon, Deer, Hedgehog, Swallow, Seal, Wolf, Bear, Eagle, Turtle, Bee, Swan, Panda, Tiger
hall-places = River, Forest, Mountain, Meadow, Lake, Island, Valley, Moon, Star, Snow, Rain, Wind, Cloud, Dawn, Summer, Winter, Garden, Harbour, Castle, Desert, Ocean, Tower, Bridge, Hill
hall-nickname = { $place } { $animal }

## The public hall

hall-find = Find an opponent
hall-you-are = Here you are { $name }
hall-challenges = Challenges
hall-looking = Looking…
hall-nobody = No challenge from others just now. Yours can wait here while you do something else.
hall-hide = Hide challenges from { $name }
hall-public-note = Strangers see your made-up name, your challenge and its game, and can send you only set phrases. The relays, run by others, also see your IP address.
hall-closed = This site has no public hall.

## Challenges

hall-game = Game
hall-pace = Pace
hall-slow = A move a day
hall-no-clock = No clock
hall-more = Side and rules
hall-either-side = Either
hall-post = Post a challenge
hall-posting = Posting your challenge…
hall-posted = Your challenge is up
hall-live-note = It stays up while this site is open, on any screen. You are told when someone takes it.
hall-slow-note = It stays up for about a week, even if you close this site. When you come back, the home screen shows if someone has taken it.
hall-meanwhile = Play the computer meanwhile
hall-play = Play
hall-play-against = Play { $name }
hall-claimed = Someone else has answered first.
hall-waiting-for = Waiting for { $name }
hall-playing = You are playing { $name }
hall-to-game = To your game
hall-leave-game = Leave this game
hall-back = Back to the hall
hall-gone = That challenge was no longer open.
hall-no-answer = No answer came. Try someone else.
hall-unavailable = { $name } cannot play just now.
hall-opponent-left = { $name } has left your game.
hall-lapsed = Your challenge was taken down while you were away.
hall-full = A player can have { $games } games in one hall. Open a new hall to go on.
hall-unsaved = This browser cannot save your place in the hall. Keep this tab open.

## Opening a club's or a class's hall

hall-clubs = Clubs and classes
hall-open-one = Open a hall of your own
hall-for-class = Open a hall, where the class plays each other
hall-new = A new hall
hall-open-note = One link for a club or a class. Those who open it see each other, play each other and share a table.
hall-name = The hall’s name
hall-untitled = Hall
hall-fixed = The same game for all
hall-fixed-note = Otherwise each challenger chooses the game and the clocks.
hall-strict-note = No move can be taken back. Online games never have hints.
hall-open = Open the hall

## In a club's hall

hall-your-name = Your name
hall-rename = Change name
hall-pair-me = Pair me
hall-pairing = Finding you an opponent
hall-challenges-you = { $name } challenges you
hall-challenge-member = Challenge { $name }
hall-here = Here now
hall-tap-note = Choose someone to challenge them.
hall-alone = Nobody else is here yet.
hall-free = free
hall-wants-game = wants to play
hall-in-game = playing
hall-underway = Playing now
hall-watch = Watch
hall-table = Table
hall-no-results = The table begins with the first finished game.
hall-rank = Rank
hall-player = Name
hall-games = Games
hall-points = Points
hall-seeds = Seeds
hall-download = Download the table (CSV)
hall-invite = Invite others
hall-scan = Scan to join
hall-projector = Show on a projector
hall-leave = Leave this hall
hall-leave-note = This browser forgets the hall and your name in it. Your games stay in the table, but with the link you would come back as a new player.
hall-club-note = Anyone with the link sees the names, games and results. The relays carry them encrypted, and see your IP address.
