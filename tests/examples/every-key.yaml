# A script that uses nearly every key, with no line skipped. Those for Ship's Systems are in
# scenarios/nyman-aftermath.yaml.
name: Every key
seed: 1
designs:
  - id: mother
    mass: 100
    hull: 30
    thrust: 2
    fire_controls: 2
    pds: 2
    hangars: [standard, standard]
    bays: [{carries: pinnace}, {carries: gunboat}]
    weapons:
      - {kind: beam, class: 2}
      - {kind: needle}
      - {kind: salvo_rack}
      - {kind: minelayer, mines: 2}
  - {id: hulk, mass: 200, hull: 80, thrust: 2, pds: 2, merchant: true, weapons: [{kind: beam}]}
sides:
  - id: red
    ships:
      - {id: jackal, design: mother, at: [22, 24], course: 3, speed: 4}
      - {id: grapnel, design: marine-frigate, at: [29.5, 24], course: 3, speed: 3}
  - id: blue
    ships:
      - {id: mule, design: hulk, at: [30, 24], course: 3, speed: 4}
      - {id: witness, design: trader, at: [60, 4], course: 12, speed: 1}
    fighters:
      - {id: guard, at: [40, 30], fighters: 1}
script:
  - turn: 1
    orders: {grapnel: "+1", witness: P1}
    release: {jackal: [jackal-launch-1, jackal-launch-2, jackal-fighters-1, jackal-fighters-2]}
    mines: {jackal: 1}
    initiative: red
    moves:
      jackal-fighters-1: [32, 26]
      jackal-fighters-2: [26, 30]
      guard: [34, 27]
    salvos: {jackal: {salvo_rack-1: [35, 24]}}
    second_moves:
      jackal-fighters-2: {land: jackal}
      guard: [34, 26]
    flights:
      jackal-launch-1: {via: [[30, 24.5]], board: mule}
      jackal-launch-2: {via: [[30, 22]]}
    jobs: {jackal-launch-2: {suppress: mule}}
    defence: {mule: {jackal-launch-1: 1}, guard: {}}
    board: {grapnel: {target: mule, marines: 6, crew: 1}}
    strikes: {jackal-fighters-1: mule}
    strike_defence:
      mule: {jackal-salvo-1: {pds: 1, beams: 1}}
      guard: jackal-fighters-1
    fire:
      grapnel: mule
      jackal: {beam-1: mule, needle-1: {target: mule, system: drive}}
    stations: {mule: [drives]}
    repairs: {mule: {}}
    dice: [1, 2, 3, 4, 1, 3, 1, 2, 5, 5, 4, 5, 2, 6, 2, 4, 4, 4, 2, 5, 1, 4, 4, 5, 2, 1, 6, 5, 1,
      6, 2, 4, 3, 1, 2, 3, 3, 6, 1, 4, 1, 3, 2, 5, 2, 6, 5, 4, 5, 2, 2, 3, 3, 4, 5]
  - turn: 2
    concede: blue
