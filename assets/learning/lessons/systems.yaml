format: 1
name: Ship's Systems
briefing: >-
  Your drive is dead. Silence Warden's gun, mend what matters, and stay on the table.
aftermath: >-
  Momentum chooses which bank is hit. One Jury Rig is free, and the next costs an order.
  Overthrust buys extra points, at some risk to the hull.
table: {width: 48, height: 32}
damage: systems
seed: 1
designs:
  - id: sloop
    name: Sloop
    mass: 24
    hull: 10
    thrust: 4
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: beam, class: 2}
  - id: cruiser
    name: Cruiser
    mass: 60
    hull: 18
    thrust: 2
    fire_controls: 1
    weapons:
      - {kind: beam, class: 3, arcs: [FP]}
      - {kind: beam, class: 2, arcs: [FS, AS]}
      - {kind: beam, class: 2, arcs: [FP, AP]}
sides:
  - id: you
    name: Raider
    ships:
      - {id: raider, name: Apprentice, design: sloop, at: [26, 13], course: 3, speed: 14, damaged: {thrust: 2, point_defence: 2}}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Warden, design: cruiser, at: [40, 21], course: 3, speed: 2, damaged: {beam-2: 1}}
script:
  - turn: 1
    initiative: you
    fire: {raider: quarry, quarry: raider}
    banks: {quarry: [beam-2]}
    jury_rig: {raider: [thrust], quarry: []}
    dice: [4, 2, 3]
  - turn: 2
    initiative: you
    orders: {raider: P2-4}
    jury_rig: {raider: [], quarry: []}
