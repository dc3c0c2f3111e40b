title: Playing cards
description: "`playing-card` needs only a `rank` and a `suit`."
components:
  deck:
    layout: playing-card
    items: [{rank: A, suit: spades}, {rank: 7, suit: diamonds}, {rank: Q, suit: hearts}, {rank: K, suit: clubs}]
