format: 1
designs:
  - id: jamestown-destroyer
    name: Jamestown-built destroyer
    mass: 49
    hull: 14
    thrust: 4
    screens: 1
    fire_controls: 2
    pds: 2
    magazine: 1
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: salvo_launcher, arcs: [FP, F, FS]}

  - id: volunteer-destroyer
    name: Volunteer destroyer
    mass: 49
    hull: 12
    thrust: 4
    armour: 7
    screens: 1
    fire_controls: 1
    pds: 6
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: minelayer, mines: 1}

  # These two fight the duel over Moultrie. They name their type, so S7 rolls twice for each box.
  - id: jamestown-fleet-destroyer
    name: Jamestown fleet destroyer
    type: destroyer
    mass: 180
    hull: 36
    thrust: 8
    armour: 22
    screens: 1
    fire_controls: 1
    pds: 2
    magazine: 2
    weapons:
      - {kind: beam, class: 3, arcs: [AP, FP]}
      - {kind: beam, class: 3, arcs: [AP, FP]}
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: salvo_launcher, arcs: [AP, FP, F]}
      - {kind: salvo_launcher, arcs: [AP, FP, F]}

  - id: convoy-destroyer
    name: Convoy destroyer
    type: destroyer
    mass: 211
    hull: 38
    thrust: 8
    armour: 44
    screens: 1
    fire_controls: 1
    pds: 7
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
      - {kind: minelayer, mines: 1}
