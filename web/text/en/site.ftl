# What search engines and chat previews show of the static pages.

site-title = Siege & Sow: mancala, Oware and Ringo
site-description = Play Oware (awalé, wari), a second mancala game and the siege game Ringo, against the computer or a friend. Free, with lessons and puzzles, and no account.
site-game-title = { $game ->
    [ringo] Ringo, the siege game: rules and free play
    [sowing] Sowing, an African mancala: rules and free play
   *[oware] Oware (awalé, wari): rules and free play
}
site-game-description = Read the rules, then play the computer or a friend. Free, with no account.
site-no-script = Turn on JavaScript to play.
