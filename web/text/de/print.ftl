### Model-made translation of ../en/print.ftl.

print-title = Brett drucken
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
    [ringo] Ihr braucht sieben dunkle und vier helle Steine oder zwei Sorten Münzen. Die Angreifer starten auf den Punkten, die Verteidiger auf den kleinen Kreisen.
   *[other] Ihr braucht 48 Bohnen, vier für jede der zwölf Mulden. Setzt euch an die Längsseiten und sät in Pfeilrichtung.
}

print-make = Ein echtes Brett bauen
print-make-plank = Nimm eine Platte aus Holz oder Styropor, 80 × 18 cm.
print-make-pits = Höhle zwölf Mulden von je 7 cm Durchmesser aus, in zwei Sechserreihen.
print-make-stores = Höhle an jedem Ende eine größere Mulde als Speicher aus.
print-make-seeds = Verteile 48 Murmeln oder Bohnen, vier pro Mulde, und los geht’s.
print-make-plan = Bauplan der Platte mit Mulden und Speichern
print-centimetres = { $length } cm
