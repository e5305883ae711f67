name: Heavy weapons
turns: 4
table: {width: 48, height: 36}
designs:
  - id: arsenal
    mass: 150
    hull: 60
    hull_rows: 5
    thrust: 2
    fire_controls: 2
    pds: 1
    weapons:
      - {kind: graser, class: 2}
      - {kind: heavy_graser, class: 2}
      - {kind: long_torpedo}
      - {kind: short_torpedo, arcs: [FP, F, FS]}
      - {kind: needle, class: 2, arcs: [FP, F, FS]}
      - {kind: broadside_beam}
      - {kind: missile}
      - {kind: missile}
      - {kind: salvo_launcher, magazine: 2}
    magazines: [1, 2]
sides:
  - id: red
    ships: [{id: anvil, design: arsenal, at: [16, 18], course: 3, speed: 2}]
  - id: blue
    ships: [{id: hammer, design: arsenal, at: [32, 18], course: 9, speed: 2}]
