### Model-made translation of ../en/print.ftl.

print-title = Inprimatu taula
print-button = Inprimatu
print-size = Taularen tamaina
print-small = Orri bat
print-large = Bi orri
print-small-note = { $game ->
    [ringo] Taula 19 cm zabal da, babarrun edo botoi txikietarako. Txanponek bi orri behar dituzte. Inprimatu A4 paperean, benetako tamainan.
   *[other] Taula 26 cm luze da, babarrunetarako. Inprimatu A4 paperean, benetako tamainan.
}
print-large-note = { $game ->
    [ringo] Taula 26 cm zabal da, txanponak sartzeko modukoa. Inprimatu A4 paperean, benetako tamainan.
   *[other] Taula 53 cm luze da, esku osoa sartzeko modukoa. Inprimatu A4 paperean, benetako tamainan.
}
print-join = Moztu erdi bat marra etenetik, eta itsatsi bestearen gainean.
print-rules = { $game }: arauak
print-pieces = { $game ->
    [ringo] Zazpi pieza ilun eta lau argi behar dituzue, edo bi motatako txanponak. Erasotzaileak puntuetan hasten dira, eta defendatzaileak, zirkulu txikietan.
   *[other] 48 babarrun behar dituzue, launa hamabi zuloetan. Eseri alde luzeetan, eta erein gezien noranzkoan.
}

print-make = Egin benetako taula bat
print-make-plank = Hartu zurezko edo poliestirenozko ohol bat (80 × 18 cm).
print-make-pits = Egin 7 zentimetroko diametroa duten hamabi zulo, seinako bi ilaratan.
print-make-stores = Egin zulo handiago bat mutur bakoitzean, biltegietarako.
print-make-seeds = Jarri 48 puxtarri edo babarrun, lau zulo bakoitzean, eta jokatu.
print-make-plan = Oholaren planoa, zulo eta biltegiekin
print-centimetres = { $length } cm
