practice-number = Aus deinen Partien: { $number } von { $count }
practice-returns = { $days ->
    [one] Die Stellung kommt morgen wieder.
   *[other] Die Stellung kommt in { $days } Tagen wieder.
}
practice-puzzle = Weiter zur Tagesaufgabe
