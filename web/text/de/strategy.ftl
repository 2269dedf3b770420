### Model-made translation of ../en/strategy.ftl.

learn-course-strategy = Strategie
learn-chapter-counting = Zählen
learn-chapter-weak-pits = Angreifbare Mulden
learn-chapter-starving = Aushungern und Tempo
learn-chapter-openings = Eröffnungen
learn-chapter-when-to-split = Wann teilen?
learn-chapter-in-pairs = Zu zweit angreifen
learn-chapter-inner-rings = Die inneren Ringe
learn-chapter-endings = Einfache Endspiele
learn-new-game = Neue Partie
learn-strategy-end = Damit endet der Kurs. Sieh dir diese Ideen in einer kommentierten Partie an oder probier sie selbst aus.

learn-miscounted = Der letzte Samen fällt in Mulde { $pit } und schlägt nichts. Zähl noch einmal.
learn-north-captures = Danach kann Nord schlagen. Zähl ab, wo jeder Zug von Nord enden würde.
learn-win-gone = Nach diesem Zug kannst du den Sieg nicht mehr erzwingen.

learn-ringo-hit-and-hide = Ein Sprung darf im neutralen Sektor enden, wo niemand zurückschlagen kann. Gewinne als Angreifer einen Verteidiger, ohne etwas zu verlieren.
learn-ringo-hit-and-hide-done = Der Verteidiger auf a2 hat a3 gedeckt, aber an n3 kommt er nicht heran.
learn-ringo-hit-and-hide-caught = Der Verteidiger von a2 schlägt zurück, das ist also nur ein Tausch. Spring lieber.
learn-ringo-safe-road = Der neutrale Sektor ist ein sicherer Weg bis zur Zitadelle. Bring beide Angreifer auf Ring 1, bevor einer eindringt, und gewinne.
learn-ringo-safe-road-done = Der Verteidiger kommt an n1 nicht heran, und die beiden Angreifer dringen direkt nacheinander ein.
learn-ringo-cover = Zwei Angreifer nebeneinander decken sich und lassen keinen Platz für einen Sprung. Die Wache bedroht f1: Hol den Partner heran.
learn-ringo-cover-done = Schlägt die Wache einen der beiden, schlägt der andere zurück. Ohne Verteidiger auf dem Brett gewinnst du.
learn-ringo-cover-alone = Die Wache schlägt ungestraft. Stell deine beiden Angreifer auf Ring 1 nebeneinander.
learn-ringo-ambush = Springt eine Wache von c1 über die Zitadelle, landet sie auf g1. Lass einen Angreifer zur Zitadelle ziehen, während sein Partner dieses Feld bewacht.
learn-ringo-ambush-done = Die Wache muss springen und landet direkt vor dem Angreifer auf g2.
learn-ringo-race = Jetzt verteidigst du. Gleiten geht schnell, ein Ringwechsel langsam: Zähl also die Schritte bis Ring 1. Der Angreifer braucht zwei Züge, um einzudringen.
learn-ringo-race-done = Du erreichst Ring 1 gerade rechtzeitig für den Sprung über die Zitadelle. Nur ein Angreifer bleibt übrig, also gewinnst du.
learn-ringo-too-late = Nach diesem Zug kann der Angreifer den Sieg erzwingen. Du brauchst eine Wache, die sicher und rechtzeitig Ring 1 erreicht.
learn-ringo-hold = Ring 1 zu halten kann wichtiger sein als zu schlagen, und hier gilt kein Schlagzwang. Finde den einzigen Zug, der nicht verliert.
learn-ringo-hold-done = Von Ring 1 aus hält eine einzige Wache alle drei Angreifer auf: Bei bestem Spiel endet das remis.
learn-ringo-hold-taken = Dein letzter Verteidiger wird geschlagen, und du verlierst. Bleib außer Reichweite der Angreifer.
learn-ringo-two-on-one = Zwei Angreifer besiegen einen Verteidiger, wenn sie ihn von Ring 1 fernhalten. Du greifst an: Welcher der beiden soll zuerst eindringen?
learn-ringo-two-on-one-done = Der Angreifer auf d1 bleibt stehen und bewacht c1, den einzigen Weg des Verteidigers nach innen.
learn-ringo-two-on-two = Zwei gegen zwei gewinnt meist der Verteidiger, denn ein Schlag genügt. Du verteidigst: Wähle den Stein, dessen Weg zu Ring 1 sicher ist.
learn-ringo-two-on-two-done = Neben f1 steht kein Angreifer, also kommt deine Wache sicher an und sprengt das Paar.
learn-ringo-three-on-one = Selbst drei Angreifer müssen gegen einen Verteidiger aufpassen. Der auf g1 ist bedroht: Zieh ihn dorthin, wo er weiter hilft, und gewinne.
learn-ringo-three-on-one-done = Die Zitadelle und f1 gewinnen beide. Das Versteck auf n1 würde sogar verlieren: Von dort kann ein Angreifer die Wache nicht schlagen.

learn-sowing-open = Dieses Spiel ist gelöst: Bei bestem Spiel verliert Süd mit zwei Samen Rückstand. So knapp bleibt es mit den Eröffnungen, die die Reihe von Nord erreichen. Spiel eine davon.
learn-sowing-open-done = Die Mulden 3, 4, 5 und 6 sind gleich gut. Gegen jede verschenken mindestens vier der sechs Antworten von Nord den Sieg.
learn-sowing-open-short = Die Mulden 1 und 2 bleiben in deiner Reihe und verlieren gegen bestes Spiel mit vier Samen Rückstand.
learn-sowing-reply = Spiel jetzt Nord. Eine Antwort solltest du dir merken, denn sie gewinnt gegen alle sechs Eröffnungen: die vierte Mulde deiner Reihe. Säe aus ihr.
learn-sowing-reply-done = Bei bestem Spiel gewinnt D immer mit zwei Samen Vorsprung. Nach der Eröffnung 5 verliert jede andere Antwort.
learn-sowing-reply-lost = Diese Antwort verliert gegen bestes Spiel.
learn-sowing-punish = Süd eröffnet schwach, mit 2. D würde immer noch mit zwei Samen Vorsprung gewinnen, doch eine Mulde daneben ist besser. Gewinne mit vier.
learn-sowing-punish-done = C und E gewinnen beide mit vier Samen Vorsprung, auch gegen die Eröffnung 1.
learn-sowing-punish-mild = Bei bestem Spiel gewinnt das nur mit zwei Samen Vorsprung.
learn-sowing-split-to-take = Nach dem Teilen können zwei einzelne Samen nebeneinanderliegen, und dann schlägt einer den anderen. Bereite als Süd so einen Schlag vor, außer Reichweite von Nord.
learn-sowing-split-to-take-done = Nord kann nicht eingreifen, und du schlägst in deiner eigenen Reihe. Kein anderer Zug gewinnt.
learn-sowing-split-to-deny = In der Reihe von Nord sind zwei einzelne Samen nebeneinander ein Geschenk. Hier erreicht jeder Zug diese Reihe: Finde den, der keinen Schlag verschenkt.
learn-sowing-split-to-deny-done = Das Teilen gibt nur einen Samen ab. So liegst du am Ende zwei Samen vorn, nach dem Säen des ganzen Paars zwei hinten.
learn-sowing-keep-whole = Beim Teilen bleibt auch ein Samen zurück, der angreifbar sein kann. Die Mulde D von Nord zielt auf dein Paar. Teilen oder ganz säen?
learn-sowing-keep-whole-done = Wer beide Samen sät, leert die Mulde und gewinnt. Prüfe vor dem Teilen, ob etwas auf eine der beiden Mulden zielt.

learn-oware-count-lap = Eine Runde braucht elf Samen, denn sie lässt die Ausgangsmulde aus. Zieh also von einer vollen Mulde elf ab und zähl den Rest. Finde den Schlagzug.
learn-oware-count-lap-done = 15 − 11 = 4, also fällt der letzte Samen in d. Vier Mulden bringen dir zehn Samen.
learn-oware-count-reply = Zähl auch die Antwort des Gegners ab. Hier hast du zwei Schlagzüge: Wähle den, nach dem Nord nichts schlagen kann.
learn-oware-count-reply-done = Du hast nur zwei Samen geschlagen, aber auch einen in c gesät. Diese Mulde endet nun nicht mehr in B.
learn-oware-count-reply-greedy = Du schlägst drei Samen, doch Nord sät aus c und schlägt vier.
learn-oware-reinforce = Nord droht, aus e zu säen und in A und B zu schlagen. Eine Mulde mit drei oder mehr Samen ist sicher. Finde den Zug, der Nord nichts lässt.
learn-oware-reinforce-done = A ist leer, und B hat drei Samen. C und F sind noch schwach, aber kein Zug von Nord endet dort.
learn-oware-fork = Eine Drohung ist leicht abzuwehren, also stell zwei auf. Die Mulden b und f von Nord sind angreifbar: Finde den stillen Zug, der auf beide zielt.
learn-oware-fork-done = F endet jetzt in b, und C in f. Nord kann nur eine der beiden retten, und du schlägst in der anderen.
learn-oware-fork-parried = Das kann Nord abwehren. Den Mulden C und F fehlt je ein Samen.
learn-oware-ripen = Mulde D könnte schon schlagen, doch eine volle Mulde bringt später oft mehr. Nord kann nur aus einer Mulde säen. Fülle D weiter auf, ohne Nord Samen zu geben.
learn-oware-ripen-done = Nord muss aus a säen und legt so in jede seiner leeren Mulden einen Samen. Dann schlägt D 14.
learn-oware-ripen-early = Das schlägt { $seeds } Samen. Einen Zug später ist viel mehr zu holen.
learn-oware-ripen-fed = Das gibt Nord neue Samen und damit mehrere Züge zur Wahl. Bleib in deiner Reihe.
learn-oware-overload = Jetzt hat Nord die volle Mulde: c endet in C und würde sieben Samen schlagen. Lenk sie ab, indem du einen Samen hineinsäst.
learn-oware-overload-done = Mit 18 Samen reicht c bis D, und dort liegen zu viele Samen zum Schlagen.
learn-oware-starve = Ist die Reihe von Nord leer und kannst du sie nicht füttern, behältst du alle deine Samen. Nord hat noch zwei Züge. Sorge dafür, dass keine Mulde hinüberreicht.
learn-oware-starve-done = Nord gehen die Samen aus, und du kannst nicht füttern. Die letzten vier Samen gehören dir, und du gewinnst 25:23.
learn-oware-must-feed = Danach wirst du Nord füttern müssen, und die Partie geht weiter. Halte deine Samen einzeln und fern von F.
learn-oware-tempo = Im Endspiel ist jeder Wartezug ein Tempo. Der Samen von Nord verlässt seine Reihe in vier Zügen. Finde den Anfang, mit dem du ebenso lange warten kannst, und hungere Nord aus.
learn-oware-tempo-done = Zieh den vordersten Samen zuerst, damit sie getrennt bleiben: Ein Haufen ist mit einem Zug verbraucht. Du gewinnst 25:23.
