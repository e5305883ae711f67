# Two cruisers and three frigates a side: the battle that speed and clicks are measured on.
format: 1
name: Ten ships
briefing: >
  Two cruisers and three frigates a side, alike to the last rivet, meet head on with nothing to hide
  behind. Whatever goes wrong will be somebody's orders.


  The cruisers' heavy beams overlap dead ahead, and reach three feet. The frigates must get close to
  matter, and seldom get close twice. Points decide after twelve turns.
aftermath:
  red: The ships were alike, so Blue squadron's inquiry will have to be about the orders.
  blue: The ships were alike, so Red squadron's inquiry will have to be about the orders.
  draw: The builders have quoted the result in their catalogue.
turns: 12
designs:
  - id: cruiser
    name: Line cruiser
    mass: 89
    hull: 26
    armour: 5
    thrust: 4
    ftl: true
    screens: 1
    fire_controls: 2
    pds: 5
    weapons:
      - {kind: beam, class: 1}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 3, arcs: [F, FS, AS]}
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
  - id: frigate
    name: Line frigate
    mass: 16
    hull: 5
    thrust: 6
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
sides:
  - id: red
    name: Red squadron
    ships:
      - {id: r1, name: Garnet, design: cruiser, at: [6, 12], course: 3, speed: 6}
      - {id: r2, name: Ember, design: frigate, at: [6, 18], course: 3, speed: 6}
      - {id: r3, name: Madder, design: frigate, at: [6, 24], course: 3, speed: 6}
      - {id: r4, name: Rowan, design: frigate, at: [6, 30], course: 3, speed: 6}
      - {id: r5, name: Vermilion, design: cruiser, at: [6, 36], course: 3, speed: 6}
  - id: blue
    name: Blue squadron
    ships:
      - {id: b1, name: Cobalt, design: cruiser, at: [66, 12], course: 9, speed: 6}
      - {id: b2, name: Sloe, design: frigate, at: [66, 18], course: 9, speed: 6}
      - {id: b3, name: Woad, design: frigate, at: [66, 24], course: 9, speed: 6}
      - {id: b4, name: Teal, design: frigate, at: [66, 30], course: 9, speed: 6}
      - {id: b5, name: Sapphire, design: cruiser, at: [66, 36], course: 9, speed: 6}
