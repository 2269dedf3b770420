### Model-made translation of ../en/learn.ftl.

learn-title = Spielen lernen
learn-unsaved = Dieser Browser kann deinen Fortschritt nicht speichern.
learn-about = Ein Kurs dauert etwa fünf Minuten, und die Züge machst du selbst.
learn-tally = Geschaffte Schritte: { $done } von { $total }
learn-steps-left = { $count ->
    [one] Zum offenen Schritt
   *[other] Zu den { $count } offenen Schritten
}
learn-start = Kurs beginnen
learn-continue = Kurs fortsetzen
learn-restart = Kurs wiederholen
learn-contents = Kapitel
learn-contents-at = Kapitel. Du bist bei Schritt { $number }/{ $total }.
learn-finished = Geschafft
learn-course-basics = Die Grundlagen
learn-course-details = Teil 2: Sonderfälle und Tipps

learn-chapter-moves = Ziel und Züge
learn-chapter-captures = Schlagen
learn-chapter-neutral = Der neutrale Sektor
learn-chapter-citadel = Die Zitadelle
learn-chapter-leaps = Zwei weitere Sprünge
learn-chapter-illegal = Sechs verbotene Züge
learn-chapter-strategy = Erste Strategie
learn-chapter-sanctuary = Zuflucht
learn-chapter-first-moves = Die ersten Züge
learn-chapter-pairs = Ein Paar teilen
learn-chapter-end = Ende und Serien
learn-chapter-sowing = Säen und schlagen
learn-chapter-feeding = Füttern und Grand Slam
learn-chapter-large-pit = Eine volle Mulde
learn-chapter-game = Deine erste Partie
learn-chapter-next-game = Deine nächste Partie

learn-next = Weiter
learn-again = Wiederholen
learn-retry = Noch mal
learn-skip = Auslassen
learn-more = Weiterlernen
learn-play = Gegen Stufe 1

learn-done = Gut gemacht
learn-refused = Zu Recht abgelehnt
learn-missed = Nicht ganz
learn-hint-cells = Wähle den markierten Stein, dann das andere markierte Feld.
learn-other-move = Der Zug ist erlaubt, aber hier ist ein anderer gefragt.
learn-legal-move = Dieser Zug ist erlaubt. Versuch diesmal den verbotenen: Wähle den markierten Stein, dann das andere markierte Feld.
learn-no-piece-taken = Dieser Zug schlägt nichts. Wenn du einen Stein wählst, zeigt das Brett, was er schlagen kann.
learn-no-seeds-taken = Der letzte Samen hat seine Mulde auf { $count } gebracht, also wird nichts geschlagen. Es müssen 2 oder 3 sein.
learn-fewer-seeds = Das schlägt { $seeds } Samen, aber ein anderer Zug schlägt mehr.
learn-goes-on = In den Mulden liegen noch mehr als zwei Samen, die Partie ist also nicht zu Ende.
learn-own-row = Der letzte Samen fiel in deine eigene Reihe. Dort schlägst du nie.

learn-ringo-goal = Die dunklen Angreifer gewinnen mit zwei Steinen in der Zitadelle in der Mitte. Einer ist schon drin: Wähle den markierten Angreifer, dann die Zitadelle.
learn-ringo-goal-done = Zwei Angreifer halten die Zitadelle und gewinnen. Genau das sollen die hellen Verteidiger verhindern.

learn-ringo-step = So beginnt eine Partie. Ein Angreifer geht einen Schritt, nach innen oder auf seinem Ring. Zieh einen beliebigen Angreifer nach innen.
learn-ringo-step-done = Angreifer gehen nie zurück nach außen: Jeder Schritt nach innen ist endgültig.
learn-ringo-step-sideways = Damit bleibst du auf demselben Ring. Das ist erlaubt, aber zieh jetzt zur Mitte.

learn-ringo-slide = Jetzt verteidigst du. Ein Verteidiger geht einen Ring nach innen oder außen oder gleitet beliebig weit auf seinem Ring. Gleite mit dem markierten Stein auf das markierte Feld.
learn-ringo-slide-done = Verteidiger sind schnell, betreten aber nie die Zitadelle.

learn-ringo-displace = Beide Seiten können schlagen, indem sie auf das Feld eines Gegners ziehen und ihn verdrängen. Schlage als Angreifer den markierten Verteidiger.
learn-ringo-displace-done = Ein Zug schlägt höchstens einen Stein.

learn-ringo-sixth = Ein Verteidiger kann erst gleiten und im selben Zug verdrängen. Nur zwei Angreifer sind noch übrig: Schlage einen davon.
learn-ringo-sixth-done = Ein Angreifer allein kann nicht gewinnen. Mit dem sechsten geschlagenen Stein siegt also der Verteidiger.

learn-ringo-leap = Beide Seiten können auch schlagen, indem sie über einen benachbarten Gegner auf das freie Feld dahinter springen. Wähle den markierten Angreifer, dann das markierte Feld.
learn-ringo-leap-done = Du hast geschlagen und bist gleich zwei Ringe weiter.
learn-ringo-leap-displaced = Nach dem Verdrängen stehst du dort, wo ein anderer Verteidiger zurückschlägt. Spring lieber auf das Feld dahinter.

learn-ringo-long-leap = Auf seinem Ring darf ein Verteidiger vorher Anlauf nehmen: Das ist der Weitsprung. Überspringe den Angreifer: Wähle den markierten Stein, dann das markierte Feld.
learn-ringo-long-leap-done = Hier kann dich der andere Angreifer nicht erreichen.
learn-ringo-long-leap-displaced = Du stehst dort, wo der andere Angreifer zurückschlägt. Spring ein Feld weiter, auf das markierte.

learn-ringo-shelter = Im blauen neutralen Sektor kann niemand geschlagen werden. Ein Verteidiger bedroht deinen markierten Angreifer: Bring ihn in Sicherheit.
learn-ringo-shelter-done = Dort ist er sicher, kann aber auch selbst nicht schlagen.
learn-ringo-shelter-caught = Ein Verteidiger kann diesen Angreifer immer noch erreichen. Sicher ist nur der neutrale Sektor.

learn-ringo-limit = Der neutrale Sektor fasst nur so viele Angreifer, wie es Verteidiger gibt, hier also zwei. Versuch, einen dritten hineinzuziehen, von einem markierten Feld zum anderen.
learn-ringo-limit-done = Mit jedem geschlagenen Verteidiger gibt es dort einen Platz weniger.

learn-ringo-leap-in = Ein Angreifer kann über einen Verteidiger, der ihm im Weg steht, in die Zitadelle springen. Wähle den markierten Angreifer, dann die Zitadelle.
learn-ringo-leap-in-done = Ein Angreifer in der Zitadelle zieht nie wieder.
learn-ringo-leap-in-short = Das schlägt den Verteidiger, bringt dich aber nicht ans Ziel. Spring über ihn in die Zitadelle.

learn-ringo-leap-over = Ein zweiter Angreifer dringt ein! Vom innersten Ring aus kann ein Verteidiger die Zitadelle überspringen und darin schlagen. Wähle den markierten Stein, dann das Feld gegenüber.
learn-ringo-leap-over-done = Das Paar ist gesprengt, die Partie geht weiter. Für diesen Sprung muss das Feld genau gegenüber frei sein.

learn-ringo-across-rings = Sechs Züge scheinen möglich, sind aber verboten. Probier sie aus, dann siehst du, warum. Versuch zuerst einen Weitsprung von einem markierten Feld zum anderen.
learn-ringo-crossing = Der lange Weg ist versperrt. Versuch die Abkürzung zum markierten Feld.
learn-ringo-crossing-done = Wer gleitet, muss dort anhalten und darf erst in einem späteren Zug weiter.
learn-ringo-from-neutral = Dein Verteidiger steht im neutralen Sektor. Versuch, den markierten Angreifer zu schlagen.
learn-ringo-onto-neutral = Jetzt steht der Angreifer im neutralen Sektor. Versuch, ihn zu verdrängen.
learn-ringo-over-neutral = Jetzt greifst du an. Versuch, den geschützten Verteidiger zu überspringen, bis zum markierten Feld.
learn-ringo-outward = Direkt hinter deinem markierten Angreifer steht ein Verteidiger. Versuch, ihn zu schlagen.

learn-ringo-gather = Einzelne Angreifer sind leichte Beute. Sammle deine im neutralen Sektor: Er führt sicher zur Zitadelle. Zieh einen dritten hinein.
learn-ringo-gather-done = Von hier aus können sie gleich nacheinander in die Zitadelle ziehen.
learn-ringo-gather-alone = Ohne Deckung ist dieser Angreifer leichte Beute. Zieh einen in den neutralen Sektor.

learn-ringo-guard = Lass als Verteidiger eine Wache auf dem innersten Ring: Nur von dort kannst du die Zitadelle überspringen. Ein zweiter Angreifer steht vor dem Tor, also stell jetzt eine Wache auf.
learn-ringo-guard-done = Dringt der zweite Angreifer jetzt ein, überspringt deine Wache die Zitadelle und schlägt.
learn-ringo-guard-lost = Ohne Wache auf dem innersten Ring spaziert der zweite Angreifer hinein und gewinnt.

learn-ringo-sanctuary = Eine Option von Géoludie hilft dem Angreifer. Mit „Zuflucht“ darf niemand die Zitadelle überspringen. Kümmere dich nicht um die Wache und gewinne.
learn-ringo-sanctuary-done = Ohne „Zuflucht“ hätte die Wache das Paar gesprengt.

learn-ringo-must-capture = Der Verteidiger muss schlagen, wenn er kann. Das fügen die ausgewogenen Regeln den traditionellen hinzu. Du verteidigst: Mach den einzigen erlaubten Zug.
learn-ringo-must-capture-done = Der Stein war ein Köder, und der Angreifer schlägt zurück. Für ihn gilt der Schlagzwang nie.

learn-ringo-play = Du bist so weit. In deiner ersten Partie verteidigst du, nach den ausgewogenen Regeln und gegen die leichteste Stufe. Lass immer eine Wache auf dem innersten Ring!
learn-ringo-ready = Jetzt kennst du auch die Sonderfälle. Probier sie in einer Partie aus: Du verteidigst, nach den ausgewogenen Regeln.

learn-sowing-sow = Du bist Süd, dir gehören die leuchtenden Mulden. Bei einem Zug leerst du eine davon und säst ihre Samen einzeln gegen den Uhrzeigersinn. Säe aus der markierten Mulde.
learn-sowing-sow-done = Je ein Samen fiel in die nächsten vier Mulden. In die großen Speicher wird nie gesät: Dort landet, was du schlägst.

learn-sowing-answer = Nord besitzt die andere Reihe und antwortet von dort. Du bist wieder dran: Säe aus der markierten Mulde.
learn-sowing-answer-done = Dein letzter Samen liegt allein in seiner Mulde, und das ist riskant.

learn-sowing-capture = Spiel jetzt für Nord. Bringt dein letzter Samen eine Mulde auf zwei oder drei Samen, schlägst du sie. Finde den Zug, der in der markierten Mulde endet.
learn-sowing-capture-done = Zwei Samen wandern in den Speicher von Nord. Wer am Ende mehr im Speicher hat, gewinnt.

learn-sowing-along = Schlägt der letzte Samen, leerst du auch jede Mulde, in die du unterwegs gesät hast und in der jetzt zwei oder drei liegen. Schlage als Süd neun Samen.
learn-sowing-along-done = Du hast in vier Mulden geschlagen. Sie dürfen in beiden Reihen liegen und müssen nicht benachbart sein.

learn-sowing-defend = Mulden mit einem oder zwei Samen sind angreifbar, und Nord zielt auf die markierte. Finde einen Zug, nach dem Nord nichts schlagen kann.
learn-sowing-defend-done = Eine leere Mulde ist nicht angreifbar: Ein einzelner Samen darin schlägt nichts.
learn-sowing-defend-caught = Nord kann immer noch in der markierten Mulde schlagen. Bring diesen Samen in Sicherheit.

learn-sowing-pass = Du musst deinem Gegner keine Samen übrig lassen. Schlage alles, was Nord hat.
learn-sowing-pass-done = Wer eine leere Reihe hat, passt. Du wärst also gleich wieder am Zug.

learn-sowing-split = Aus einer Mulde mit genau zwei Samen darfst du auch nur einen in die nächste legen. Wähle das markierte Paar und dann den einzelnen Samen.
learn-sowing-split-done = Das Teilen zählt als ganzer Zug und schlägt wie jeder andere.
learn-sowing-split-both = Der zweite Samen hat die Mulde danach auf fünf gebracht, also wird nichts geschlagen. Zieh nur einen.

learn-sowing-last-two = Die Partie endet, wenn nur noch zwei Samen in den Mulden liegen. Liegen beide in deiner Reihe, gehören sie dir. Finde den Gewinnzug.
learn-sowing-last-two-done = Du hast zwei Samen geschlagen und die letzten zwei behalten. So gewinnst du mit 25:23.
learn-sowing-last-two-apart = So bleibt in jeder Reihe ein Samen, und niemand erhält sie: remis, 23:23.

learn-sowing-series = Eine Serie gewinnt, wer insgesamt mehr Samen hat. Die erste von zwei Partien hast du 20:28 verloren, also brauchst du in dieser mindestens 29.
learn-sowing-series-done = Mit dem letzten Samen in deiner Reihe gewinnst du die Partie 29:19 und die Serie 49:47.
learn-sowing-series-narrow = Du gewinnst diese Partie 27:21, verlierst aber die Serie 47:49. Jeder Samen zählt.

learn-sowing-play = Du bist so weit: Spiel als Süd gegen die leichteste Stufe. Zähl vor jedem Zug ab, wo dein letzter Samen landet.

learn-oware-sow = Wer mehr Samen schlägt, gewinnt. Du bist Süd, mit den leuchtenden Mulden. Wähle eine: Ihre Samen fallen einzeln in die nächsten, gegen den Uhrzeigersinn. Erreiche die Reihe von Nord.
learn-oware-sow-done = Das heißt säen, und ihr sät abwechselnd. In die großen Speicher wird nie gesät: Dort landet, was du schlägst.
learn-oware-sow-short = Diese Samen sind alle in deiner Reihe geblieben. Wähle eine Mulde weiter in Särichtung.

learn-oware-capture = Fällt dein letzter Samen in die Reihe von Nord und bringt die Mulde auf zwei oder drei Samen, schlägst du sie. Zähl ab und finde den Schlagzug.
learn-oware-capture-done = Die zwei Samen wandern in deinen Speicher. Nord schlägt genauso: Deine Mulden mit einem oder zwei Samen sind also angreifbar.

learn-oware-run = Nach dem Schlagen geht es rückwärts weiter: Du leerst auch die Mulden davor, solange sie in dieser Reihe liegen und zwei oder drei Samen enthalten. Schlage sieben Samen.
learn-oware-run-done = Du hast drei Mulden in Folge geschlagen. Die fünf Samen davor unterbrechen die Kette, also ist die Mulde dahinter sicher.

learn-oware-majority = Die Partie endet, sobald 25 der 48 Samen in einem Speicher liegen. Du hast 22: Gewinne jetzt.
learn-oware-majority-done = Mit mehr als der Hälfte der Samen bist du nicht mehr einzuholen.

learn-oware-feed = Nord sät den letzten eigenen Samen. Ist die andere Reihe leer, musst du sie füttern: Mach einen Zug, der die Reihe von Nord erreicht.
learn-oware-feed-done = Nord kann weiterspielen. Hättest du mit keinem Zug füttern können, wäre die Partie zu Ende gewesen, und du hättest deine Reihe behalten.

learn-oware-slam = Ein Zug, der alle Samen des Gegners schlagen würde, heißt Grand Slam. Säe aus der markierten Mulde und sieh, was passiert.
learn-oware-slam-done = In den Mulden von Nord liegen zwei und drei Samen, und doch bleiben sie dort. Ein Grand Slam ist erlaubt, schlägt aber nichts.

learn-oware-spare = Hier ist noch einmal dieselbe Stellung. Finde einen Zug, der wirklich schlägt.
learn-oware-spare-done = Du hast Nord etwas zum Ziehen gelassen, also darfst du schlagen.
learn-oware-spare-slam = Das ist wieder der Grand Slam. Ziele nur auf die erste Mulde von Nord.

learn-oware-build = Zwölf oder mehr Samen reichen rund ums Brett, sodass selbst leere Mulden auf zwei kommen können. Fülle die markierte Mulde weiter auf: Säe einen Samen hinein.
learn-oware-build-done = Mit 14 Samen erreicht diese Mulde jetzt die ersten drei Mulden von Nord je zweimal.
learn-oware-build-early = Das schlägt { $seeds } Samen. Mit einem Samen mehr würde die markierte Mulde eine Mulde weiter reichen.
learn-oware-build-short = Dieser Zug reicht nicht bis zur markierten Mulde. Zähl die Samen und die Mulden.

learn-oware-harvest = Nord zieht, lässt aber die markierten Mulden fast leer. Zeit für die Ernte: Schlage sieben Samen.
learn-oware-harvest-done = Die große Mulde ist immer noch leer, denn bei einer vollen Runde wird die Ausgangsmulde ausgelassen.

learn-oware-play = Du bist so weit: Spiel als Süd gegen die leichteste Stufe. Achte auf deine Mulden mit einem oder zwei Samen und komm zuerst auf 25.
