### What is proved of Ringo, and the lesson on it.

fortress-heading = With best play
fortress-drawn = With best play these rules are a proved draw: each side can hold out for ever in the two rings nearest its start.
fortress-open = With best play the traditional game is a proved draw. Under these rules the attacker need not lose, and whether it can force a win is not known.

learn-course-fortress = The fortress
learn-chapter-keep = Keep the fortress
learn-chapter-break = Break the fortress
learn-ringo-fortress-rings = Four defenders can hold the two inner rings for ever: that is proved. The marked one is under attack. Save it, and stay inside.
learn-ringo-fortress-rings-done = The fortress holds. Inside it, the defenders need never chase anything.
learn-ringo-fortress-bait = That was bait. The defender has left the two inner rings, and is captured in turn.
learn-ringo-fortress-exposed = A defender is still within an attacker’s reach.
learn-ringo-fortress-ready = One attacker is in the citadel, and the marked one is about to follow. Get ready to leap over the citadel: you need an empty cell opposite.
learn-ringo-fortress-ready-done = The fortress holds. If the second attacker enters, you leap and capture it.
learn-ringo-fortress-no-leap = No defender can leap over the citadel, so the second attacker wins.
learn-ringo-fortress-storm = Now you attack. One attacker is in the citadel already. Bring in the second, and see whether that is enough.
learn-ringo-fortress-storm-done = The leap was ready. No other move would have broken through either: that is proved.
learn-ringo-fortress-breach = Here three defenders have left their rings. Break in, and win in three moves.
learn-ringo-fortress-breach-done = A fortress falls only when its defenders go wrong.
learn-ringo-fortress-slow = That is too slow for a win in three moves. Look for one that captures and enters at once.
learn-ringo-fortress-play = Perfect never goes wrong. Attack its fortress as hard as you like: a draw is the best that anyone can do.
