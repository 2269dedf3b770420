### The strategy courses. Names such as c3, 4, A and d are cells and pits: leave them as they are.
### A step's text has room for about 200 characters on a small phone.

## Courses and chapters

learn-course-strategy = Strategy
learn-chapter-counting = Counting
learn-chapter-weak-pits = Vulnerable pits
learn-chapter-starving = Starving and tempo
learn-chapter-openings = Openings
learn-chapter-when-to-split = When to split
learn-chapter-in-pairs = Attacking in pairs
learn-chapter-inner-rings = The inner rings
learn-chapter-endings = Basic endings
learn-new-game = New game
learn-strategy-end = That is the end of the course. See these ideas at work in an annotated game, or try them in one of your own.

## Common mistakes

learn-miscounted = The last seed fell in pit { $pit }, and captures nothing. Count again.
learn-north-captures = That leaves North a capture. Count where each of North’s moves would end.
learn-win-gone = After that move, you can no longer force a win.

## Ringo

learn-ringo-hit-and-hide = A leap may land in the neutral sector, where nobody can take back. As the attacker, win a defender for nothing.
learn-ringo-hit-and-hide-done = The defender on a2 covered a3, but it cannot touch n3.
learn-ringo-hit-and-hide-caught = The defender from a2 takes back, so that is only a trade. Leap instead.
learn-ringo-safe-road = The neutral sector is a safe road right up to the citadel. Bring both attackers to ring 1 before either goes in, and win.
learn-ringo-safe-road-done = The defender cannot touch n1, and the two attackers enter one right after the other.
learn-ringo-cover = Two attackers side by side cover each other, and leave no room for a leap. The guard threatens f1: bring up its partner.
learn-ringo-cover-done = If the guard takes one of the pair, the other takes back. With no defender left, you win.
learn-ringo-cover-alone = The guard captures for free. Put your two attackers side by side on ring 1.
learn-ringo-ambush = A guard on c1 that leaps the citadel has to land on g1. Let one attacker head for the citadel, while its partner watches that cell.
learn-ringo-ambush-done = The guard has to leap, and lands right in front of the attacker on g2.
learn-ringo-race = Now you defend. Sliding is quick, but changing rings is slow, so count the steps to ring 1. The attacker needs two moves to get in.
learn-ringo-race-done = You reach ring 1 just in time to leap the citadel. One attacker is left, so you win.
learn-ringo-too-late = After that move, the attacker can force a win. You need a guard that reaches ring 1 safely, and in time.
learn-ringo-hold = Holding ring 1 can matter more than a capture, and here capturing is optional. Find the only move that does not lose.
learn-ringo-hold-done = From ring 1, a single guard holds off all three attackers: with best play, this is a draw.
learn-ringo-hold-taken = Your last defender is captured, and you lose. Stay out of the attackers’ reach.
learn-ringo-two-on-one = Two attackers beat one defender if they can keep it off ring 1. You attack: which of the two should go in first?
learn-ringo-two-on-one-done = The attacker on d1 stays to watch c1, the defender’s only way down.
learn-ringo-two-on-two = Two against two, the defender usually wins, since one capture is enough. You defend: choose the piece whose way to ring 1 is safe.
learn-ringo-two-on-two-done = No attacker stands next to f1, so your guard arrives safely and breaks the pair.
learn-ringo-three-on-one = Even three attackers against one defender need care. The one on g1 is threatened: move it where it still helps, and win.
learn-ringo-three-on-one-done = Both the citadel and f1 win. Hiding on n1 would even lose: from there, an attacker cannot capture the guard.

## Sowing

learn-sowing-open = This game is solved: with best play, South loses by two seeds. The openings that reach North’s row keep it that close. Play one.
learn-sowing-open-done = Pits 3, 4, 5 and 6 are equally good. Against each of them, at least four of North’s six replies throw the win away.
learn-sowing-open-short = Pits 1 and 2 stay in your own row, and lose by four seeds against best play.
learn-sowing-reply = Now play North. One reply is worth remembering, because it wins against all six openings: the fourth pit of your row. Sow it.
learn-sowing-reply-done = With best play, D always wins by two seeds. After the opening 5, every other reply loses.
learn-sowing-reply-lost = That reply loses against best play.
learn-sowing-punish = South opens weakly, with 2. D would still win by two seeds, but you can do better with a pit next to it. Win by four.
learn-sowing-punish-done = C and E both win by four, and they do so against the opening 1 as well.
learn-sowing-punish-mild = With best play, that wins by only two seeds.
learn-sowing-split-to-take = A split can leave two single seeds side by side, and then one captures the other. As South, prepare such a capture out of North’s reach.
learn-sowing-split-to-take-done = North cannot interfere, and you capture in your own row. No other move wins.
learn-sowing-split-to-deny = In North’s row, two single seeds side by side are a gift. Every move here reaches that row: find the one that gives away no capture.
learn-sowing-split-to-deny-done = The split hands over just one seed. It wins by two, where sowing the whole pair loses by two.
learn-sowing-keep-whole = A split also leaves a seed behind, which may be a target. North’s pit D is aiming at your pair. Split it, or sow it whole?
learn-sowing-keep-whole-done = Sowing both seeds empties the pit, and wins. Before you split, check that nothing is aiming at either pit.

## Oware

learn-oware-count-lap = A lap takes eleven seeds, because it skips the pit that it came from. So subtract eleven from a large pit, and count the rest. Find the capture.
learn-oware-count-lap-done = 15 − 11 = 4, so the last seed fell in d. Four pits give you ten seeds.
learn-oware-count-reply = Count your opponent’s reply too. You have two captures here: choose the one that leaves North nothing to take.
learn-oware-count-reply-done = You took only two seeds, but you also dropped one in c, which no longer ends in B.
learn-oware-count-reply-greedy = You take three seeds, but North sows c and takes four.
learn-oware-reinforce = North threatens to sow e, and take A and B. A pit with three seeds or more cannot be captured. Find the move that leaves North nothing.
learn-oware-reinforce-done = A is empty, and B holds three. C and F are still weak, but none of North’s moves ends there.
learn-oware-fork = One threat is easy to meet, so make two. North’s pits b and f are vulnerable: find the quiet move that takes aim at both.
learn-oware-fork-done = F now ends in b, and C in f. North can save only one of them, and you take the other.
learn-oware-fork-parried = North can meet that. Pits C and F each need one more seed.
learn-oware-ripen = Pit D could capture now, but a large pit often pays more later. North has only one pit to sow. Build D up, and give North no new seeds.
learn-oware-ripen-done = North has to sow a, which puts one seed in each of its empty pits. Then D captures 14.
learn-oware-ripen-early = That captures { $seeds } seeds. One move later, there are far more to be had.
learn-oware-ripen-fed = That gives North new seeds, and with them a choice of moves. Stay in your own row.
learn-oware-overload = Now North has the large pit: c ends in C, and would take seven seeds. Spoil its aim by adding a seed to it.
learn-oware-overload-done = With 18 seeds, c overshoots to D, which is too full to be captured.
learn-oware-starve = If North’s row is empty and no move of yours can feed it, you keep all your seeds. North runs out in two moves. Keep every pit too short to reach its row.
learn-oware-starve-done = North starves, and you cannot feed it. The last four seeds are yours, and you win 25–23.
learn-oware-must-feed = After that, you will have to feed North, and the game goes on. Keep your seeds single, and away from F.
learn-oware-tempo = In the ending, every spare move is a tempo. North’s seed takes four moves to leave its row. Find the start that lets you wait as long, and starve North.
learn-oware-tempo-done = Move the front seed first, so that they stay apart: a heap is used up in a single move. You win 25–23.
