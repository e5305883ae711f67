format: 1
name: Softening up
briefing: >-
  Take Redoubt, whose crew outnumbers you. She will coast, and you have three salvos.
aftermath: >-
  Salvos strike between the grapple and the fight, and crew die with the hull. Too few leave her
  strong; too many leave you nothing to board.
table: {width: 48, height: 32}
seed: 1
designs:
  - id: archer
    name: Missile boat
    mass: 30
    hull: 8
    fire_controls: 1
    weapons:
      - {kind: salvo_rack}
      - {kind: salvo_rack}
      - {kind: salvo_rack}
  - {id: battleship, name: Battleship, mass: 200, hull: 40, thrust: 2}
launch_designs:
  - {id: gig, name: Gig, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    ships:
      - {id: raider, name: Apprentice, design: archer, at: [24, 3], course: 12}
    launches:
      - {id: alpha, name: Alpha, design: gig, at: [19, 19]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Redoubt, design: battleship, at: [18, 16], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    salvos: {raider: {salvo_rack-1: [26, 15], salvo_rack-2: [26, 17]}}
    flights:
      alpha: {board: quarry}
