### Model-made translation of ../en/examples.ftl.

example-title = Kommentierte Partie
example-move = { $number }. { $side }: { $notation }
example-next-comment = Nächster Kommentar

example-ringo-start = Diese Partie ist erdacht, um einen Plan zu zeigen: Der Angreifer tauscht zwei Verteidiger ab und lockt die anderen beiden in die Falle. Es gilt Schlagzwang.
example-ringo-shelter = Ein Angreifer geht in den neutralen Sektor. Er kann später zur Zitadelle laufen, ohne unterwegs geschlagen zu werden.
example-ringo-offer = Ein Angebot, das der Verteidiger annehmen muss. Der Angreifer hat beide Zielfelder gedeckt: e4 von f4 aus und e5 von d5 aus.
example-ringo-trade = Einer für einen, es bleiben sechs gegen drei. Der Angreifer braucht am Ende nur zwei Steine und kann sich den Tausch leisten.
example-ringo-again = Dieselbe Idee, einen Ring weiter innen. Der Angreifer hat gewartet, bis e3 das Feld d3 und c4 das Feld d4 deckt.
example-ringo-two-left = Fünf gegen zwei. Beide Verteidiger bleiben nun auf Ring 1 und warten ab.
example-ringo-gate = Der geschützte Angreifer steht vor dem Tor. Allein in der Zitadelle würde er bald geschlagen, also wartet er auf Hilfe.
example-ringo-mistake = Ein Fehler, der in drei Zügen verliert. Die Wachen würden nach e1 und c1 springen, und beide Felder hat ein Angreifer im Blick.
example-ringo-bait = Der Köder. Eine der Wachen muss über die Zitadelle springen und schlagen.
example-ringo-second-bait = Der Angreifer schlägt mit einem Sprung in die Zitadelle zurück und wird so zum nächsten Köder. Die letzte Wache hat nur einen Zug.
example-ringo-end = Kein Verteidiger ist übrig, also gewinnt der Angreifer. Achte als Verteidiger immer darauf, wo dein Sprung enden würde.

example-sowing-start = Eine perfekte Partie: Jeder Zug beider Seiten ist nachweislich ein bester. Nord gewinnt also mit zwei Samen Vorsprung, so sehr der Stand auch schwankt.
example-sowing-opening = Nach 6 halten nur C und D den Sieg für Nord fest.
example-sowing-first-capture = Süd schlägt vier Samen, in 6 und C. Die Mulden müssen weder benachbart sein noch in derselben Reihe liegen.
example-sowing-answer = Die letzte Saat von Süd hat einzelne Samen in 3, 4 und 6 hinterlassen. Nord schlägt in allen drei Mulden.
example-sowing-long-sowing = Eine lange Saat sammelt unterwegs jede kleine Mulde ein: elf Samen aus beiden Reihen.
example-sowing-far-ahead = Nord führt 23:4 und bekommt doch nur noch zwei Samen. Süd hat in Mulde 5 gespart.
example-sowing-split = Teilen als Wartezug: Mulde 5 wächst auf zwölf, und Süd kann den anderen Samen noch ziehen.
example-sowing-harvest = Die Ernte: Vierzehn Samen gehen rund ums Brett und schlagen zwölf. Es steht 19:23.
example-sowing-end = Nord bringt seine letzten zwei Samen zusammen und schlägt sie. Süd behält die zwei in seiner Reihe, und Nord gewinnt 25:23.

example-oware-start = Eine starke Computerstufe spielt als Süd gegen eine schwache. Sieh zu, wie Süd eine volle Mulde aufbaut, während Nord die Züge ausgehen.
example-oware-first-capture = Nord schlägt drei Samen in F. Doch in seiner Mulde b liegt ein einzelner Samen, und dort endet A von Süd.
example-oware-weak-pits = Nord hat nicht gezählt. Die Mulden e und f liegen angreifbar nebeneinander, und die acht Samen aus D enden in f.
example-oware-large-pit = Süd führt 9:6, und E hat zwölf Samen erreicht. Von nun an macht Süd kurze Züge, die in der eigenen Reihe bleiben.
example-oware-waiting = Nord bekommt keine neuen Samen. Außer Mulde a bleibt ihm nur noch ein einziger zum Ziehen.
example-oware-one-move = Süd hat den Kampf ums Tempo gewonnen: Nord bleibt nur noch der Zug a.
example-oware-targets = Fünf einzelne Samen in einer Reihe, und jeder ist angreifbar. Süd kann nun in zwei Zügen den Sieg erzwingen.
example-oware-small-first = Zuerst kommt die kleine Mulde und schlägt sechs Samen. Die volle bleibt in Reserve.
example-oware-end = Die 17 Samen aus E kommen zweimal durch die Reihe von Nord und schlagen zwölf. Süd gewinnt 27:6.
