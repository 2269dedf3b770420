### Online play.

## The invitation

online-invitation = Invitation
online-invited = A friend invites you to play
online-invited-by = { $name } invites you to play
online-no-clock = No clock: take minutes or days.
online-clock = { $minutes } min each, plus { $seconds } s a move.
online-series = Games in the series: { $games }.
online-join = Join
online-strange-relays = Joining also connects you to relays that this site does not list: { $relays }
online-invite-note = Send this link, or show the code. The first to join plays, and anyone later watches.
online-qr = The link as a QR code
online-asking = Joining the game
online-asking-note = The game starts once your friend has this site open. You can leave, and come back from the home screen.
online-stop-waiting = Stop waiting
online-not-answered = No answer yet
online-withdraw = Withdraw the invitation
online-withdrawn = This invitation has been withdrawn
online-rival = Someone asked for this seat before you. If they get it, you can watch.
online-early-sent = Your move is sent. You can leave and come back.
online-seat-taken = Someone else got the seat.
online-copy-kept = Your move is kept in “{ games-title }”.

## The game

online-here = here
online-away = away
online-watching = Both seats are taken, so you are watching.
online-latest-game = To the latest game
online-share = Whoever opens this link can watch the game as it is played.
online-sending = Sending your move…
online-sent = Your move is sent.
online-seen = { $name } has received your move.
online-unsent = Not sent yet. It is kept on this device.
online-take-back = Take back
online-say = Say
online-say-title = Say something
online-phrase = { $phrase ->
    [hello] Hello!
    [luck] Good luck!
    [nice] Nice move!
    [oops] Oops!
    [later] Back later
    [thanks] Thank you!
   *[goodgame] Good game!
}

## Offers. In the sowing games an agreed end gives each their own row, which need not be a draw.

online-offer-draw = { $game ->
    [ringo] Offer a draw
   *[other] Offer to stop here
}
online-draw-offered = { $game ->
    [ringo] You have offered a draw.
   *[other] You have offered to stop.
}
online-offers-draw = { $game ->
    [ringo] { $name } offers a draw
   *[other] { $name } offers to stop here
}
online-takeback-asked = You have asked to take back your move.
online-asks-takeback = { $name } asks to take back a move
online-accept = Accept
online-decline = Decline
online-declined = { $name } has declined.
online-out-of-time = { $name } is out of time
online-claim = End on time
online-again-asked = Waiting for { $name } to agree.
online-again-offered = { $next ->
    [series] { $name } is ready for the next game.
   *[rematch] { $name } would like a rematch.
}

## Other devices, and trouble

online-other-device = Play on another device
online-other-device-note = Open this link on your other device. Keep it to yourself: whoever has it can play as you.
online-elsewhere = Your seat is on another device
online-elsewhere-note = Open the game there, and choose “{ online-other-device }” in its menu.
online-cut-off = No relay answers. Still trying…
online-offline = This device is offline.
online-by-link = Go on by link
online-by-link-note = From now on, each of you sends a link after every move, with no clocks. This game cannot go back online.
online-newer = Your friend has a newer version of this site. Update to go on.
online-reload = Reload
online-unsaved = This browser cannot save the game. Keep this tab open.

## What a game wants of a player who is elsewhere: on Home, and in a notification.

online-news = { $news ->
    [turn] { status-your-move }
    [offer] An offer
    [begun] Game begun
    [next] { series-next }
    [rematch] Rematch offered
    [ended] Game over
    [taken] Seat taken
   *[withdrawn] Withdrawn
}
online-alert = { $news ->
    [turn] Your move against { $name }
    [offer] { $name } is waiting for your answer
    [begun] Your game with { $name } has begun
    [next] { $name } is ready for the next game
    [rematch] { $name } would like a rematch
    [ended] Your game with { $name } is over
    [taken] { online-seat-taken }
   *[withdrawn] { online-withdrawn }
}
online-notify = Notify me of my turn
online-notify-note = While this site is open in a tab.
online-notify-blocked = Your browser blocks notifications from this site.
