format: 1
designs:
  - id: cutter
    name: Limpet-class cutter
    mass: 8
    hull: 2
    thrust: 6
    armour: 1
    marines: 3

  - id: marine-frigate
    name: Grapnel-class marine frigate
    mass: 40
    hull: 10
    thrust: 6
    ftl: true
    armour: 3
    fire_controls: 1
    pds: 2
    marines: 6
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}

  - id: raider
    name: Magpie-class raider
    mass: 50
    hull: 12
    thrust: 4
    ftl: true
    armour: 1
    fire_controls: 1
    pds: 1
    bays: [{carries: pinnace}, {carries: pinnace}]
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: needle, arcs: [F]}

  - id: troopship
    name: Drover-class troopship
    mass: 70
    hull: 16
    thrust: 4
    ftl: true
    armour: 1
    pds: 2
    marines: 4
    bays: [{carries: cutter}, {carries: skiff}, {capacity: 6}]
