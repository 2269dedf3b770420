### Model-made translation of ../en/analysis.ftl.

analysis-begin = Jokatu bi aldeekin. Aurreko posizio batean beste jokaldi bat eginez gero, aldaera bat hasten da.
analysis-engine = Motorra
analysis-depth = sakonera: { $depth }
analysis-proved = frogatua
analysis-bar = { $name ->
    [you] Zure irabazteko aukerak
   *[other] Irabazteko aukerak: { $name }
}
analysis-lines = { $name ->
    [you] Zure aldaera onenak
   *[other] Aldaera onenak: { $name }
}
analysis-resume = Aztertu harago
analysis-comment = Iruzkina
analysis-comment-done = Eginda
analysis-promote = Bihurtu aldaera nagusi
analysis-delete = Ezabatu jokaldi honetatik
analysis-deleted = Jokaldiak ezabatu dira.
analysis-too-deep = Aldaerak gehienez { $depth } mailatan habiara daitezke.

value-decimal = { $whole },{ $tenths }
value-chance = %{ $percent }
value-win = irabazi ({ $moves })
value-loss = galdu ({ $moves })
value-win-short = Ir{ $moves }
value-loss-short = Ga{ $moves }
value-draw = berdin
value-proved-win = irabazi, +{ $seeds }
value-proved-loss = galdu, −{ $seeds }

standing-win = { $name ->
    [you] { $moves ->
        [one] Zu garaile jokaldi batean
       *[other] Zu garaile { $moves } jokalditan
    }
   *[other] { $moves ->
        [one] { $name } garaile jokaldi batean
       *[other] { $name } garaile { $moves } jokalditan
    }
}
standing-draw = Berdinketa, jokorik onenarekin
standing-proved = { $name ->
    [you] Jokorik onenarekin, zu irabazle: +{ $seeds } hazi
   *[other] Jokorik onenarekin, irabazlea: { $name }, +{ $seeds } hazi
}
standing-even = Partida parekatuta dago
standing-seeds = { $name ->
    [you] Aurreikuspena: zu, +{ $seeds } hazi
   *[other] Aurreikuspena: { $name }, +{ $seeds } hazi
}
standing-seeds-even = Aurreikuspena: berdinketa
standing-chance = { $name ->
    [you] Zure aukerak: % { $percent }
   *[other] { $name }: % { $percent } irabazteko
}

review-cancel = Ezeztatu
review-close = Itxi berrikuspena
review-next = Hurrengo akatsa
review-progress = Berrikusita: % { $percent }
review-graph = { $name ->
    [you] Zure irabazteko aukerak, jokaldiz jokaldi
   *[other] Irabazteko aukerak, jokaldiz jokaldi: { $name }
}
review-verdict = { $grade ->
    [inaccuracy] { $mv } Zehazgabetasuna.
    [mistake] { $mv } Akatsa.
   *[blunder] { $mv } Akats larria.
}
review-count = { $grade ->
    [inaccuracy] Zehazgabetasunak: { $count }
    [mistake] Akatsak: { $count }
   *[blunder] Akats larriak: { $count }
}
review-no-mistakes = Akatsik ez
review-loss = Aukerak jaitsi dira: lehen % { $from }, orain % { $to }.
review-proved-loss = Frogatua: lehen { $from }, orain { $to }.
review-result-win = garaipena (+{ $seeds })
review-result-draw = berdinketa
review-result-loss = porrota (−{ $seeds })
review-result-forced-win = garaipen ziurra
review-result-forced-loss = porrota ziurra
review-better = Hobea
review-reply = Erantzuna
review-practise = Berriro
review-practise-side = { $name ->
    [you] Saiatu berriro zure jokaldiekin
   *[other] Saiatu berriro: { $name }
}

story-title = Une nagusiak
story-seeking = Une nagusiak bilatzen…
story-nothing = Partida honetan ez da jokaldirik nabarmentzen.
story-heading = { $kind ->
    [inaccuracy] Zehazgabetasuna, { $number }. jokaldia
    [mistake] Akatsa, { $number }. jokaldia
    [blunder] Akats larria, { $number }. jokaldia
   *[best] Ideia bikaina, { $number }. jokaldia
}
story-number = Unea: { $number }/{ $count }
story-previous = Aurreko unea
story-next = Hurrengo unea
story-part-played = Jokatua
story-part-rival = Bigarren onena
story-played = { $name ->
    [you] { $mv } jokatu zenuen.
   *[other] { $name }: { $mv } jokatu zuen.
}
story-better = { $mv } hobea zen.
story-resists = Gehiago eusten du.
story-found = { $name ->
    [you] { $mv } aurkitu zenuen, jokaldi on bakarra.
   *[other] { $name }: { $mv } aurkitu zuen, jokaldi on bakarra.
}
story-rival = { $mv } ere ez zen nahikoa izango.
story-try = Saiatu
story-full-review = Jokaldi guztiak
story-done = Amaitu

cause-ends-game = Partida amaitzen du, gehiago lor zitekeenean.
cause-allows-win = { $name ->
    [you] { $moves ->
        [one] Orain berehala irabaz dezakezu.
       *[other] Orain { $moves } jokalditan irabaz dezakezu.
    }
   *[other] { $moves ->
        [one] Orain { $name } berehala atera daiteke garaile.
       *[other] Orain { $name } { $moves } jokalditan atera daiteke garaile.
    }
}
cause-misses-win = { $moves ->
    [one] Jokaldi batean irabazteko aukera galtzen du.
   *[other] { $moves } jokalditan irabazteko aukera galtzen du.
}
cause-leaves-citadel = Zitadela zaindaririk gabe uzten du.
cause-opens-citadel = Erasotzaile bati zitadelan sartzen uzten dio.
cause-allows-leap = Zitadelan harrapatzeko bidea ematen du.
cause-allows-capture = { $name ->
    [you] Orain { $cell } laukian harrapa dezakezu.
   *[other] { $name }: orain { $cell } laukian harrapa dezake.
}
cause-misses-leap = Zitadelan harrapatzeko aukera galtzen du.
cause-misses-capture = { $cell } laukian harrapatzeko aukera galtzen du.
cause-loses-piece = Pieza bat galtzen du hiru jokaldiren barruan.
cause-allows-seeds = { $name ->
    [you] Orain { player-seeds } harrapa ditzakezu.
   *[other] Orain { $name } { player-seeds } harrapatzeko moduan dago.
}
cause-misses-seeds = Horrela, { player-seeds } harrapatzeko aukera galtzen da.
cause-loses-seeds = Hiru jokaldiren barruan { player-seeds } galtzea dakar.
cause-costs-seeds = Jokorik onenarekin, azken aldeak { player-seeds } galtzen du.
cause-costs-about = Azken aldeak { player-seeds } inguru galtzen du.
cause-drifts = { $name ->
    [you] Ez da ezer berehala galtzen, baina zu erosoago zaude orain.
   *[other] Ez da ezer berehala galtzen, baina { $name } erosoago dago orain.
}

exercise-number = Akatsa: { $number }/{ $count }
exercise-find = { $name ->
    [you] Bilatu jokaldi hobea
   *[other] { $name }: bilatu jokaldi hobea
}
exercise-find-again = Aurkitu berriro jokaldia
exercise-played = Partidan { $mv } jokatu zen
exercise-checking = Zure jokaldia egiaztatzen…
exercise-wrong = Bada hoberik
exercise-right = Ondo ikusita
exercise-same = Motorrak ere horixe aukeratu du.
exercise-as-good = Motorraren { $mv } jokaldiaren parekoa da.
exercise-answer = Motorraren jokaldia: { $mv }
exercise-show = Erakutsi
exercise-skip = Utzi
exercise-next = Hurrengoa
exercise-leave = Berrikuspenera

editor-title = Prestatu posizioa
editor-tool = Taulan klik egitean
editor-add-seed = Gehitu hazia
editor-remove = Kendu
editor-pit = { $pit } zuloko haziak
editor-store = { $side }: biltegiko haziak
editor-store-short = Biltegia
editor-turn = Txanda
editor-clear = Hustu taula
editor-game = Jokoa
editor-notation = Posizioaren notazioa
editor-no-spare-seed = 48 haziak zuloetan daude. Kendu bat lehenik.
editor-finished = Hemen partida amaituta dago. { $reason }
editor-analyse = Aztertu
editor-play = Jokatu hemendik
