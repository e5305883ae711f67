format: 1
designs:
  - id: skarn-splinter
    name: Splinter-class corvette
    fleet: Skarn Host
    mass: 14
    hull: 4
    thrust: 6
    advanced_drive: true
    ftl: true
    fire_controls: 1
    weapons:
      - {kind: k_gun, class: 1}
      - {kind: mkp, arcs: [F]}
      - {kind: mkp, arcs: [F]}

  - id: skarn-barb
    name: Barb-class frigate
    fleet: Skarn Host
    mass: 26
    type: escort
    hull: 8
    thrust: 4
    advanced_drive: true
    ftl: true
    armour: 1
    fire_controls: 1
    weapons:
      - {kind: k_gun, class: 2, arcs: [F]}
      - {kind: k_gun, class: 1}
      - {kind: k_gun, class: 1}
      - {kind: scattergun}

  - id: skarn-gaff
    name: Gaff-class destroyer
    fleet: Skarn Host
    mass: 40
    hull: 13
    thrust: 4
    advanced_drive: true
    ftl: true
    armour: 1
    fire_controls: 1
    weapons:
      - {kind: k_gun, class: 2, arcs: [FP, F]}
      - {kind: k_gun, class: 2, arcs: [F, FS]}
      - {kind: k_gun, class: 1}
      - {kind: mkp, arcs: [F]}
      - {kind: mkp, arcs: [F]}
      - {kind: scattergun}

  - id: skarn-grapnel
    name: Grapnel-class raider
    fleet: Skarn Host
    mass: 56
    hull: 14
    thrust: 4
    advanced_drive: true
    ftl: true
    armour: 1
    fire_controls: 1
    bays: [{carries: skarn-hook}, {carries: skarn-hook}]
    weapons:
      - {kind: k_gun, class: 2, arcs: [F, FS]}
      - {kind: k_gun, class: 1}
      - {kind: scattergun}

  - id: skarn-maul
    name: Maul-class cruiser
    fleet: Skarn Host
    mass: 70
    hull: 23
    thrust: 3
    advanced_drive: true
    ftl: true
    armour: 3
    fire_controls: 2
    weapons:
      - {kind: k_gun, class: 3, arcs: [F]}
      - {kind: k_gun, class: 3, arcs: [F]}
      - {kind: k_gun, class: 2, arcs: [FP, F]}
      - {kind: k_gun, class: 2, arcs: [F, FS]}
      - {kind: k_gun, class: 1}
      - {kind: k_gun, class: 1}
      - {kind: scattergun}
      - {kind: scattergun}

  - id: skarn-sledge
    name: Sledge-class battleship
    fleet: Skarn Host
    mass: 120
    hull: 38
    thrust: 3
    advanced_drive: true
    ftl: true
    armour: 7
    fire_controls: 3
    marines: 2
    weapons:
      - {kind: k_gun, class: 5, arcs: [F]}
      - {kind: k_gun, class: 5, arcs: [F]}
      - {kind: k_gun, class: 2, arcs: [FP, F]}
      - {kind: k_gun, class: 2, arcs: [F, FS]}
      - {kind: k_gun, class: 1}
      - {kind: k_gun, class: 1}
      - {kind: k_gun, class: 1}
      - {kind: scattergun}
      - {kind: scattergun}
      - {kind: scattergun}
      - {kind: scattergun}

launch_designs:
  - {id: skarn-hook, name: Hook boat, marines: 4, armour: 1}
