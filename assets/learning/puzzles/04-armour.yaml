format: 1
name: Head on
briefing: >-
  Take Old Patience with an armoured ram. She is barely moving.
aftermath: >-
  Against a slow ship the zone costs less than the way round it. Each armour box is another
  contact die, so keep the picket from shooting any off.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
  - {id: picket, name: Picket, mass: 20, hull: 6, thrust: 2, pds: 4}
launch_designs:
  - {id: ram, name: Ram, marines: 3, armour: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: ram, at: [36, 16]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Old Patience, design: trader, at: [25, 16], course: 3, speed: 1}
      - {id: picket, name: Terrier, design: picket, at: [31, 10.8], course: 3, speed: 1}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {via: [[32, 17.1]], board: quarry}
