### The computer as an opponent.

computer-not-loaded = The computer could not be downloaded
computer-needs-network = It needs a connection the first time. Your game is kept.
computer-take-back-for-tick = Take it back (no tick)
computer-was-hurried = { $name } was short of time, so this win earns no tick.
