### Model-made translation of ../en/print.ftl.

print-title = Brett drucken
print-classroom = Im Unterricht
print-button = Drucken
print-size = Größe des Bretts
print-small = Ein Blatt
print-large = Zwei Blätter
print-small-note = { $game ->
    [ringo] Das Brett misst 19 cm im Durchmesser, passend für Bohnen oder kleine Knöpfe. Münzen brauchen zwei Blätter. Drucke auf A4 in Originalgröße.
   *[other] Das Brett ist 26 cm lang, passend für Bohnen. Drucke auf A4 in Originalgröße.
}
print-large-note = { $game ->
    [ringo] Das Brett misst 26 cm im Durchmesser und hat Platz für Münzen. Drucke auf A4 in Originalgröße.
   *[other] Das Brett ist 53 cm lang und hat Platz für die ganze Hand. Drucke auf A4 in Originalgröße.
}
print-join = Schneide eine Hälfte an der gestrichelten Linie ab und klebe sie auf die andere.
print-rules = { $game }: die Regeln
print-pieces = { $game ->
    [ringo] Ihr braucht sieben dunkle und vier helle Steine oder zwei Sorten Münzen. Jede Seite beginnt auf ihren kleinen Marken, die Angreifer am Rand.
   *[other] Ihr braucht 48 Bohnen, vier für jede der zwölf Mulden. Setzt euch an die Längsseiten und sät in Pfeilrichtung.
}

print-make = Ein echtes Brett bauen
print-make-plank = Nimm eine Platte aus Holz oder Styropor, 80 × 18 cm.
print-make-pits = Höhle zwölf Mulden von je 7 cm Durchmesser aus, in zwei Sechserreihen.
print-make-stores = Höhle an jedem Ende eine größere Mulde als Speicher aus.
print-make-seeds = Verteile 48 Murmeln oder Bohnen, vier pro Mulde, und los geht’s.
print-make-plan = Bauplan der Platte mit Mulden und Speichern
print-centimetres = { $length } cm

## The classroom

print-sheet = Was du brauchst
print-sheet-board = Brett
print-sheet-link = Klassenlink
print-opens = Der Link öffnet
print-link-note = Wer ihn öffnet, bekommt diese Einstellungen, auf Deutsch. Für eine andere Sprache ändere die dieser Seite.
print-grade = Schwierigkeit
print-set = Blatt
print-puzzles-note = Zwei A4-Seiten: die Aufgaben und ihre Lösungen.
print-traditional = In diesen Aufgaben gelten die traditionellen Regeln, ohne Schlagzwang.
print-name = Name
print-answers = Lösungen
print-first-move = Erster Zug
print-rules-note = Eine A4-Seite mit einem QR-Code, der eine erste Partie startet.
print-scan = Scannen und spielen
print-marks = { $game ->
    [ringo] Punkt: ein Zug. Kreuz: ein Schlag. Pfeil: ein Sprung.
   *[other] Dicker Kreis: die gespielte Mulde. +1: ein gesäter Samen. Gestrichelt: eine geschlagene Mulde.
}

## The rules in pictures, which must fit one A4 page

ringo-brief-board = Sieben dunkle Angreifer wollen zwei Steine in die Zitadelle in der Mitte bringen. Vier helle Verteidiger halten sie auf. Der Angreifer beginnt.
ringo-brief-attackers = Ein Schritt nach innen oder zur Seite. Nie zurück nach außen.
ringo-brief-defenders = Beliebig weit auf dem freien Ring oder ein Schritt nach innen oder außen. Nie in die Zitadelle.
ringo-brief-captures = Ziehe auf einen Gegner oder springe auf das freie Feld dahinter. Kann der Verteidiger schlagen, muss er. (Traditionell muss niemand.)
ringo-brief-neutral = Hier schlägt niemand und wird niemand geschlagen, und wer hineingleitet, hält an. Hinein dürfen nur so viele Angreifer, wie es Verteidiger gibt.
ringo-brief-citadel = Ein Verteidiger auf Ring 1 darf gerade hinüber auf ein freies Feld springen und einen Angreifer in der Zitadelle schlagen.
ringo-brief-end = Der Angreifer gewinnt mit zweien in der Zitadelle, wenn nicht sofort einer geschlagen wird. Der Verteidiger gewinnt, wenn er sechs schlägt. Wer nicht ziehen kann, verliert.
sowing-brief-board = Lege vier Samen in jede Mulde. Jede Seite hat eine Reihe mit sechs Mulden und einen Speicher. Süd beginnt.
sowing-brief-sow = Nimm alle Samen aus einer deiner Mulden. Lege gegen den Uhrzeigersinn einen in jede folgende Mulde, keinen in die Speicher. Mit leerer Reihe passt du.
sowing-brief-captures = Macht dein letzter Samen zwei oder drei? Nimm sie, dazu jede andere besäte Mulde, in der jetzt zwei oder drei liegen, in beiden Reihen.
sowing-brief-pairs = Aus einer Mulde mit genau zwei Samen darfst du auch nur einen in die nächste legen. Auch so kannst du schlagen.
sowing-brief-end = Hört auf, wenn höchstens zwei Samen übrig sind. Liegen alle in deiner Reihe, gehören sie dir. Wer mehr Samen hat, gewinnt.
oware-brief-sow = Nimm alle Samen aus einer deiner Mulden und lege gegen den Uhrzeigersinn einen in jede folgende. Lass die Speicher und die geleerte Mulde aus.
oware-brief-captures = Macht dein letzter Samen in der anderen Reihe zwei oder drei? Nimm sie, dann dort die Mulden davor, solange zwei oder drei darin liegen. Wer dort alles nähme, nimmt nichts.
oware-brief-feed = Ist die andere Reihe leer, musst du einen Zug spielen, der Samen hineinbringt.
oware-brief-end = 25 Samen gewinnen. Kann jemand nicht ziehen oder kreisen die Samen nur noch, nimmt jeder die eigene Reihe.
