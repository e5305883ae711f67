format: 1
designs:
  - id: torpedo-sloop
    name: Stoat-class torpedo sloop
    mass: 26
    hull: 7
    thrust: 6
    ftl: true
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: short_torpedo, arcs: [F]}
      - {kind: broadside_beam, arcs: [AP, FP]}
      - {kind: broadside_beam, arcs: [FS, AS]}
      - {kind: missile, arcs: [FP, F, FS]}

  - id: graser-monitor
    name: Basilisk-class monitor
    class: monitor
    mass: 70
    hull: 21
    hull_rows: 3
    thrust: 2
    armour: 10
    screens: 1
    fire_controls: 2
    pds: 3
    weapons:
      - {kind: heavy_graser, class: 2, arcs: [FP, F, FS]}
      - {kind: graser, class: 2, arcs: [AP, FP, F]}
      - {kind: graser, class: 2, arcs: [F, FS, AS]}

  - id: arsenal-cruiser
    name: Quiver-class arsenal cruiser
    mass: 80
    hull: 22
    thrust: 4
    ftl: true
    armour: 3
    fire_controls: 2
    pds: 3
    magazines: [3, 3]
    weapons:
      - {kind: long_torpedo, arcs: [F]}
      - {kind: salvo_launcher, arcs: [AP, FP, F], magazine: 1}
      - {kind: salvo_launcher, arcs: [F, FS, AS], magazine: 2}
