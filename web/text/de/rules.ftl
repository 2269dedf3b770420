### Model-made translation of ../en/rules.ftl.

rules-reading = Unsere Lesart
rules-reading-means = Die überlieferte Beschreibung lässt sich verschieden auslegen; wir haben uns für diese Lesart entschieden.
rules-house = Hausregel
rules-house-means = Das haben wir ergänzt, damit jede Stellung einen Zug und jede Partie ein Ende hat.
rules-are-balanced = Das sind die ausgewogenen Regeln. Im traditionellen Spiel muss niemand schlagen, was den Verteidiger begünstigt; darum kommt eine Regel hinzu:
rules-are-traditional = Das sind die traditionellen Regeln, in denen niemand schlagen muss. Sie begünstigen den Verteidiger; nach den ausgewogenen Regeln muss er deshalb schlagen, wenn er kann.
rules-have-options = Diese Regeln weichen von den traditionellen ab:
rules-play = Jetzt spielen
rules-lesson = Zum Kurs
rules-print = Brett drucken
rules-pits-early = Gibst du auf oder läuft deine Zeit ab, erhält dein Gegner alle Samen aus den Mulden; aufgeben kannst du nur, wenn du dadurch verlierst. Hört ihr einvernehmlich auf, erhalten beide ihre eigene Reihe.

ringo-heading-board = Die Belagerung
ringo-about = Ringo ist ein Belagerungsspiel aus Deutschland. Die Regeln folgen R. C. Bells Buch „Discovering Old Board Games“ (1973).
ringo-cells = Sechs Ringe, in acht Sektoren geteilt, umgeben eine Zitadelle. Der blaue Sektor, n, ist neutral. In der Notation heißt ein Feld nach Sektor und Ring, von a1 an der Zitadelle bis n6 am Rand.
ringo-goal = Sieben dunkle Angreifer starten am Rand; zwei von ihnen sollen in die Zitadelle. Vier helle Verteidiger starten auf dem innersten Ring und wollen das verhindern. Der Angreifer beginnt, gezogen wird abwechselnd, und niemand darf passen.
ringo-diagram-start = Die Startstellung. Der Angreifer beginnt.

ringo-heading-attackers = So ziehen Angreifer
ringo-attacker-step = Ein Angreifer geht einen Schritt auf ein freies Feld: zur Mitte hin oder seitwärts auf seinem Ring. Nach außen geht er nie, auch nicht zum Schlagen.
ringo-attacker-enters = Von jedem Feld auf Ring 1 kann er die Zitadelle betreten. Dort zieht er nicht mehr.
ringo-diagram-attacker = Dieser Angreifer hat drei Züge.

ringo-heading-defenders = So ziehen Verteidiger
ringo-defender-slide = Ein Verteidiger gleitet auf seinem Ring beliebig weit über freie Felder oder geht einen Ring nach innen oder außen. Die Zitadelle darf er nicht betreten.
ringo-diagram-defender = Dieser Verteidiger beherrscht seinen ganzen Ring.

ringo-heading-captures = Schlagen
ringo-capture-one = Ein Zug schlägt höchstens einen Stein.
ringo-capture-choice = Schlagen musst du nie.
ringo-displace = Du verdrängst einen gegnerischen Stein, indem du auf sein Feld ziehst.
ringo-displace-far = Das geht auf jedem Feld, auf das du auch ziehen könntest. Ein Verteidiger kann also nach langem Gleiten schlagen.
ringo-leap = Oder du springst in einer erlaubten Zugrichtung über einen benachbarten Gegner auf das freie Feld direkt dahinter. Auf seinem Ring, und nur dort, darf ein Verteidiger vorher über freie Felder Anlauf nehmen.
ringo-diagram-captures = Der Verteidiger kann den Angreifer auf seinem Ring verdrängen oder ihn überspringen und dahinter landen.

ringo-heading-neutral = Der neutrale Sektor
ringo-neutral-safe = Hier wird nicht gekämpft. Ein Stein im neutralen Sektor kann weder verdrängt noch übersprungen werden und schlägt selbst nicht, auch nicht beim Verlassen. Ein Sprung darf hier enden.
ringo-neutral-stop = Kein Zug führt hindurch. Wer hineingleitet, hält an und darf in einem späteren Zug in beide Richtungen weiter.
ringo-neutral-limit = Er fasst höchstens so viele Angreifer, wie Verteidiger auf dem Brett stehen.
ringo-neutral-entry = Geprüft wird das nur, wenn ein Angreifer hineinzieht; ein dabei geschlagener Stein zählt nicht mehr mit. Fällt ein Verteidiger, muss niemand hinaus.
ringo-diagram-neutral = Der Verteidiger gleitet nur bis in den neutralen Sektor. Der Angreifer dort ist sicher.

ringo-heading-citadel = Die Zitadelle
ringo-citadel-leap-in = Ein Angreifer auf Ring 2 kann über einen Verteidiger auf Ring 1 in die Zitadelle springen.
ringo-citadel-leap-occupied = Das geht auch, wenn dort schon ein Angreifer steht.
ringo-citadel-leap-over = Ein Verteidiger kann die Zitadelle überspringen und einen Angreifer darin schlagen.
ringo-citadel-opposite = Dieser Sprung führt von Ring 1 auf das Feld genau gegenüber auf Ring 1, das frei sein muss.
ringo-diagram-citadel = Zwei Angreifer sind drin, doch der Verteidiger kann das Paar noch sprengen.

ringo-heading-end = Wer gewinnt
ringo-win-attacker = Der Angreifer gewinnt, wenn zwei seiner Steine unangreifbar in der Zitadelle stehen.
ringo-win-last-chance = Kann der Verteidiger die Zitadelle sofort überspringen, geht die Partie weiter; jede andere Antwort verliert.
ringo-win-defender = Der Verteidiger gewinnt, wenn er sechs Angreifer schlägt, denn einer allein bildet kein Paar.
ringo-win-stuck = Kann der Angreifer nicht ziehen, verliert er.
ringo-win-house = Ebenso verliert der Verteidiger, wenn er nicht ziehen kann oder keinen Stein mehr hat.
ringo-draw = Die Partie endet remis, wenn eine Stellung mit derselben Seite am Zug zum dritten Mal vorkommt oder wenn in 50 Zügen je Seite nichts geschlagen wird und kein Angreifer nach innen zieht.
ringo-early = Wer aufgibt oder die Zeit überschreitet, verliert. Ihr könnt euch auch auf ein Remis einigen.

sowing-heading-board = Das Brett
sowing-about = Dieses afrikanische Spiel sieht aus wie Oware, doch man schlägt anders, darf Paare teilen, und auch das Ende ist ein anderes.
sowing-pits = Jede Seite hat eine Reihe mit sechs Mulden und einen Speicher. In der Notation heißen die Mulden von Süd 1 bis 6, die von Nord A bis F. Anfangs liegen in jeder Mulde vier Samen. Süd beginnt, und wer mehr Samen sammelt, gewinnt.
sowing-diagram-start = Die Startstellung. Süd beginnt.

sowing-heading-sow = Säen
sowing-sow = Nimm alle Samen aus einer deiner Mulden und lege sie einzeln in die folgenden Mulden, gegen den Uhrzeigersinn durch beide Reihen. In die Speicher wird nie gesät.
sowing-lap = Mit zwölf oder mehr Samen kommst du ganz herum und säst auch in die Mulde, die du geleert hast.
sowing-pass = Ist deine Reihe leer, passt du. Niemand muss der Gegenseite Samen übrig lassen.
sowing-diagram-sow = Die vier Samen der markierten Mulde fallen einzeln in die nächsten vier Mulden.

sowing-heading-captures = Schlagen
sowing-capture = Bringt dein letzter Samen seine Mulde auf zwei oder drei, schlägst du diese Samen. Dazu leerst du jede andere Mulde, in die du unterwegs gesät hast und in der jetzt zwei oder drei liegen. Ergibt der letzte Samen eine andere Zahl, schlägst du nichts.
sowing-capture-anywhere = Diese Mulden dürfen in beiden Reihen liegen und müssen nicht benachbart sein.
sowing-diagram-capture = Der letzte Samen bringt seine Mulde auf zwei, also schlägt Süd dort und in zwei Mulden auf dem Weg: sieben Samen.

sowing-heading-pairs = Ein Paar teilen
sowing-split = Liegen in einer deiner Mulden genau zwei Samen, darfst du auch nur einen davon in die nächste Mulde legen.
sowing-split-choice = Das ist freiwillig, zählt als ganzer Zug und schlägt wie jeder andere.
sowing-diagram-split = Ein einzelner Samen des markierten Paars bringt die nächste Mulde auf zwei, und beide sind geschlagen.

sowing-heading-end = Das Ende
sowing-last-two = Die Partie endet, wenn nur noch zwei Samen in den Mulden liegen. Liegen beide in einer Reihe, erhält sie deren Besitzer. Mehr als 24 Samen im Speicher beenden die Partie nicht.
sowing-last-apart = Es ist sofort Schluss: Liegt in jeder Reihe ein Samen, erhält sie niemand.
sowing-last-one = Bleibt nach dem Schlagen ein Samen oder keiner übrig, ist ebenfalls Schluss; ein letzter Samen geht an den Besitzer seiner Reihe.
sowing-endless = Kommt eine Stellung mit derselben Seite am Zug zum dritten Mal vor oder wird 100 Züge lang nichts geschlagen, erhalten beide ihre eigene Reihe.

sowing-heading-series = Eine Serie
sowing-series = Mehrere Partien können als ein Wettkampf zählen. Es gewinnt, wer insgesamt mehr Samen hat, egal, wer wie viele Partien gewonnen hat.
sowing-series-turns = Ihr beginnt abwechselnd.
sowing-heading-solved = Bei bestem Spiel
sowing-solved = Ein Computer hat diese Regeln gelöst: Macht niemand einen Fehler, gewinnt die Seite, die als zweite zieht, mit zwei Samen Vorsprung. Mit einer der Optionen oder mit beiden endet die Partie remis.

oware-heading-board = Das Brett
oware-about = Oware Abapa ist die Turnierform des Spiels. Süd gehören die Mulden A bis F, Nord a bis f. Anfangs liegen in jeder Mulde vier Samen. Süd beginnt, und wer 25 Samen schlägt, gewinnt.
oware-diagram-start = Die Startstellung. Süd beginnt.

oware-heading-sow = Säen
oware-sow = Nimm alle Samen aus einer deiner Mulden und verteile sie einzeln gegen den Uhrzeigersinn. Kommst du ganz herum, lässt du die Ausgangsmulde aus. Paare werden nie geteilt, und niemand passt.
oware-diagram-lap = Dreizehn Samen wandern ums Brett, und ihre eigene Mulde bleibt leer.

oware-heading-captures = Schlagen
oware-capture = Bringt dein letzter Samen eine Mulde der anderen Reihe auf zwei oder drei, schlägst du diese Samen. Dann gehst du Mulde für Mulde zurück und schlägst weiter, solange du in dieser Reihe zwei oder drei vorfindest.
oware-slam = Ein Zug, der alle Samen des Gegners schlagen würde, heißt Grand Slam. Er ist erlaubt, schlägt aber nichts.
oware-diagram-capture = Süd schlägt in den letzten beiden besäten Mulden. Die Mulde davor kommt auf sechs und unterbricht die Kette.

oware-heading-feed = Füttern
oware-feed = Ist die andere Reihe leer, musst du so ziehen, dass Samen hineinfallen.
oware-diagram-feed = Zwei Mulden von Süd erreichen die Reihe von Nord. Die dritte reicht nicht so weit und ist deshalb verboten.

oware-heading-end = Das Ende
oware-end = Die Partie endet, sobald 25 Samen in einem Speicher liegen. Sie endet auch, wenn eine Seite nicht ziehen kann oder die Samen nur noch kreisen und sich beide auf das Ende einigen; dann erhalten beide ihre eigene Reihe.
oware-repetition = Hier beendet, wie in anderen Oware-Programmen, schon eine wiederkehrende Stellung die Partie auf dieselbe Weise, ganz ohne Einigung.
oware-early = Gibst du auf oder läuft deine Zeit ab, erhält dein Gegner alle Samen aus den Mulden; aufgeben kannst du nur, wenn du dadurch verlierst.
