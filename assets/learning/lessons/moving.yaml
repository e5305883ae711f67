format: 1
name: Moving and arcs
briefing: >-
  End with Old Nail ahead of you and within 12", where her guns cannot answer. Then fire.
aftermath: >-
  You ended with her in your fore arc and yourself in her blind stern. Ships keep their speed and
  turn slowly, so most battles are won by where you choose to end.
table: {width: 48, height: 32}
seed: 1
designs:
  - id: hunter
    name: Hunter
    mass: 40
    hull: 12
    thrust: 6
    fire_controls: 1
    weapons:
      - {kind: beam, class: 2, arcs: [F]}
      - {kind: beam, class: 2, arcs: [F]}
  - id: guard
    name: Guard ship
    mass: 40
    hull: 14
    thrust: 2
    fire_controls: 1
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [FS, AS]}
sides:
  - id: you
    name: Raider
    ships:
      - {id: raider, name: Apprentice, design: hunter, at: [12, 8], course: 12, speed: 8}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Old Nail, design: guard, at: [22, 19], course: 3, speed: 6}
script:
  - turn: 1
    initiative: you
    orders: {raider: S2+3}
    fire: {raider: quarry, quarry: raider}
