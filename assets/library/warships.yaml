format: 1
designs:
  - id: courier
    name: Wren-class courier
    mass: 8
    hull: 1
    thrust: 8
    ftl: true
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: beam, class: 1}

  - id: corvette
    name: Shrike-class corvette
    mass: 14
    hull: 4
    thrust: 6
    ftl: true
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: beam, class: 1}
      - {kind: submunition, arcs: [FP, F, FS]}
      - {kind: submunition, arcs: [FP, F, FS]}

  - id: frigate
    name: Lapwing-class frigate
    mass: 24
    hull: 7
    thrust: 6
    ftl: true
    armour: 1
    fire_controls: 1
    pds: 2
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}

  - id: picket
    name: Lantern-class picket
    mass: 30
    hull: 8
    thrust: 4
    ftl: true
    armour: 2
    fire_controls: 1
    adfc: 1
    pds: 5
    weapons:
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}

  - id: minelayer
    name: Teasel-class minelayer
    mass: 32
    hull: 9
    thrust: 4
    ftl: true
    fire_controls: 1
    pds: 3
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 1}
      - {kind: minelayer, mines: 5}

  - id: destroyer
    name: Squall-class destroyer
    mass: 36
    hull: 11
    thrust: 6
    ftl: true
    armour: 2
    fire_controls: 1
    pds: 2
    weapons:
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}

  - id: torpedo-destroyer
    name: Gannet-class torpedo destroyer
    mass: 40
    hull: 11
    thrust: 6
    ftl: true
    armour: 2
    fire_controls: 1
    pds: 2
    weapons:
      - {kind: pulse_torpedo, arcs: [FP, F, FS]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}

  - id: missile-destroyer
    name: Quiver-class missile destroyer
    mass: 44
    hull: 12
    thrust: 4
    ftl: true
    fire_controls: 1
    pds: 2
    magazine: 3
    weapons:
      - {kind: salvo_launcher, arcs: [FP, F, FS]}
      - {kind: salvo_rack, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 1}

  - id: light-cruiser
    name: Meridian-class light cruiser
    mass: 60
    hull: 18
    thrust: 4
    ftl: true
    armour: 3
    screens: 1
    fire_controls: 2
    pds: 3
    marines: 2
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}

  - id: heavy-cruiser
    name: Rampart-class heavy cruiser
    mass: 90
    hull: 27
    thrust: 4
    ftl: true
    armour: 5
    screens: 1
    fire_controls: 2
    pds: 4
    marines: 4
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: pulse_torpedo, arcs: [F]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}

  - id: battleship
    name: Anvil-class battleship
    mass: 140
    hull: 42
    thrust: 3
    ftl: true
    armour: 8
    screens: 2
    fire_controls: 3
    pds: 5
    marines: 5
    weapons:
      - {kind: beam, class: 4, arcs: [F]}
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
      - {kind: beam, class: 3, arcs: [F, FS, AS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
