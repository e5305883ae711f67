format: 1
name: Missiles
briefing: >-
  Place your salvo so that it finds Bulwark whatever order she has written, and not her decoy.
aftermath: >-
  A salvo is placed before the ships move, and then attacks the nearest enemy within 6". Aim at
  where she can end, and keep her escorts further off than she is.
table: {width: 48, height: 32}
seed: 1
designs:
  - id: archer
    name: Missile boat
    mass: 30
    hull: 8
    thrust: 4
    fire_controls: 1
    weapons:
      - {kind: salvo_rack}
  - {id: cruiser, name: Cruiser, mass: 70, hull: 24, thrust: 2}
  - {id: decoy, name: Decoy, mass: 12, hull: 4}
sides:
  - id: you
    name: Raider
    ships:
      - {id: raider, name: Apprentice, design: archer, at: [24, 3], course: 12, speed: 2}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Bulwark, design: cruiser, at: [15, 19], course: 3, speed: 11}
      - {id: decoy, name: Tin Can, design: decoy, at: [16, 14], course: 3, speed: 11}
script:
  - turn: 1
    initiative: you
    orders: {quarry: P1+1}
    salvos: {raider: {salvo_rack-1: [26, 20.5]}}
