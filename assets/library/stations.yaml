# Stations have no drive, and their guns fire all round (N6).
format: 1
name: Stations

designs:
  - id: outpost
    name: Outpost
    station: true
    mass: 40
    hull: 14
    armour: 4
    fire_controls: 1
    pds: 3
    marines: 2
    cargo: 9
    weapons:
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}

  - id: highport
    name: Highport
    station: true
    mass: 100
    hull: 30
    armour: 8
    screens: 1
    fire_controls: 2
    pds: 5
    marines: 4
    hangars: [standard]
    passengers: 18
    weapons:
      - {kind: beam, class: 3, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
