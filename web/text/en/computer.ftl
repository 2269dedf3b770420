### The computer as an opponent.

computer-not-loaded = The computer could not be downloaded
computer-needs-network = It needs a connection the first time. Your game is kept.
computer-take-back-for-tick = Take it back (no tick)
computer-was-hurried = { $name } was short of time, so this win earns no tick.
computer-perfect-ringo = Plays by the proof of the traditional game, and cannot be beaten on the board. A draw earns its tick.
computer-cannot-lose = It is proved that I cannot be beaten. A draw is the best that you can do.
computer-held = You drew with Perfect. Nobody can do better.
computer-held-with-help = A draw with no hint or undo also earns a tick.
