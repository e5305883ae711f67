format: 1
designs:
  - id: trader
    name: Tinker-class free trader
    mass: 50
    hull: 6
    thrust: 3
    ftl: true
    merchant: true
    pds: 1
    cargo: 30

  - id: q-ship
    name: Stonefish-class armed merchant
    mass: 80
    hull: 16
    thrust: 2
    ftl: true
    merchant: true
    fire_controls: 2
    pds: 3
    marines: 3
    cargo: 30
    weapons:
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: submunition, arcs: [AP, FP, F]}
      - {kind: submunition, arcs: [F, FS, AS]}
      - {kind: salvo_rack, arcs: [FP, F, FS]}

  - id: liner
    name: Halcyon-class liner
    mass: 100
    hull: 12
    thrust: 3
    ftl: true
    merchant: true
    pds: 2
    marines: 1
    cargo: 10
    passengers: 50

  - id: freighter
    name: Ox-class freighter
    mass: 120
    hull: 12
    thrust: 2
    ftl: true
    merchant: true
    pds: 2
    cargo: 82
