format: 1
designs:
  - id: nacre-limpet
    name: Limpet-class corvette
    fleet: Nacre Concord
    mass: 14
    hull: 3
    thrust: 6
    ftl: true
    armour: 1
    fire_controls: 1
    weapons:
      - {kind: pulser, setting: short, arcs: [F, FS, AS, A, AP, FP]}

  - id: nacre-cowrie
    name: Cowrie-class frigate
    fleet: Nacre Concord
    mass: 26
    type: escort
    hull: 5
    thrust: 6
    ftl: true
    armour: 2
    outer_armour: [1]
    shroud: true
    fire_controls: 1
    weapons:
      - {kind: pulser, setting: medium, arcs: [FP, F, FS]}
      - {kind: pulser, setting: short, arcs: [FP, F, FS]}

  - id: nacre-whelk
    name: Whelk-class destroyer
    fleet: Nacre Concord
    mass: 40
    hull: 9
    thrust: 4
    ftl: true
    armour: 5
    outer_armour: [2]
    shroud: true
    fire_controls: 1
    weapons:
      - {kind: bolt_launcher, class: 1, arcs: [FP, F, FS]}
      - {kind: pulser, setting: medium, arcs: [AP, FP, F]}
      - {kind: pulser, setting: medium, arcs: [F, FS, AS]}

  - id: nacre-hermit
    name: Hermit-class raider
    fleet: Nacre Concord
    mass: 56
    hull: 12
    thrust: 4
    ftl: true
    armour: 4
    outer_armour: [1]
    shroud: true
    fire_controls: 1
    bays: [{carries: nacre-spat}, {carries: nacre-spat}]
    weapons:
      - {kind: pulser, setting: medium, arcs: [FP, F, FS]}

  - id: nacre-murex
    name: Murex-class cruiser
    fleet: Nacre Concord
    mass: 70
    hull: 15
    thrust: 4
    ftl: true
    armour: 9
    outer_armour: [3]
    shroud: true
    fire_controls: 2
    weapons:
      - {kind: bolt_launcher, class: 2, arcs: [FP, F, FS]}
      - {kind: pulser, setting: medium, arcs: [AP, FP, F]}
      - {kind: pulser, setting: medium, arcs: [F, FS, AS]}
      - {kind: pulser, setting: short, arcs: [FP, F, FS]}

  - id: nacre-nautilus
    name: Nautilus-class battleship
    fleet: Nacre Concord
    mass: 120
    hull: 26
    thrust: 3
    ftl: true
    armour: 16
    outer_armour: [5, 3]
    shroud: true
    fire_controls: 3
    marines: 2
    weapons:
      - {kind: bolt_launcher, class: 4, arcs: [FP, F, FS]}
      - {kind: pulser, setting: long, arcs: [FP, F, FS]}
      - {kind: pulser, setting: medium, arcs: [AP, FP, F]}
      - {kind: pulser, setting: medium, arcs: [F, FS, AS]}
      - {kind: pulser, setting: medium, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: pulser, setting: short, arcs: [F, FS, AS, A, AP, FP]}

launch_designs:
  - {id: nacre-spat, name: Boarding pod, marines: 4, armour: 1}
