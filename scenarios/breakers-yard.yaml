format: 1
name: The Breakers' Yard
briefing: >
  The cruiser Last Word is all that is left of her squadron, and she is carrying the only account
  of what happened to it. Between her and home lies the Breakers' Yard: two centuries of dead ships,
  and the dust that they have ground each other into. The hunters know that she must cross it.


  Hunters: destroy her. Half of all shots into the dust are never fired, so wait for her in the
  clear lanes between the clouds. Her drive is hit, but she can still kill any one of you. Footnote picks up her trail on turn 3.


  Last Word: leave by the right edge. The dust hides you, but it burns a ship that goes faster than
  12, and the wreckage costs a die of hull for every 6 of speed. Run in the open, or creep in cover.
aftermath:
  hunters: >
    The Yard has one more wreck, and nobody could now say which. The official account of the
    squadron's loss blames the weather.
  fugitive: >
    She came out of the dust with her paint scoured off and her log intact. Two admirals retired
    before it had been read to the end.
  draw: >
    Something is still transmitting from inside the Yard. Nobody has been ordered to go and see.
table: {width: 84, height: 48}
turns: 12

terrain:
  - {name: The Grey Mare, kind: dust, at: [24, 27], radius: 8}
  - {name: The Shroud, kind: dust, at: [46, 22], radius: 8}
  - {name: Last Orders, kind: dust, at: [68, 28], radius: 7}
  - {name: The Old Fleet, kind: debris, at: [36, 39], radius: 6}
  - {name: The Keels, kind: debris, at: [34, 9], radius: 5}
  - {name: The Boilers, kind: debris, at: [60, 11], radius: 5}
  - {kind: asteroid, at: [55, 37], radius: 2.5}

sides:
  - id: hunters
    name: Hunters
    objective: {destroy: word}
    deploy: {from: [66, 2], to: [82, 46]}
    ships:
      - {id: gag, name: Gag Order, design: light-cruiser, at: [78, 36], course: 9, speed: 4}
      - {id: erratum, name: Erratum, design: destroyer, at: [76, 16], course: 9, speed: 4}
      - {id: redactor, name: Redactor, design: destroyer, at: [79, 19], course: 9, speed: 4}
      - {id: footnote, name: Footnote, design: destroyer, at: [2, 14], course: 3, speed: 8, arrives: 3}
  - id: fugitive
    name: Last Word
    objective: {escape: word, edge: right}
    ships:
      - id: word
        name: Last Word
        design: heavy-cruiser
        at: [4, 25]
        course: 3
        speed: 3
        hull_lost: 13
        damaged: {drive: 1}
