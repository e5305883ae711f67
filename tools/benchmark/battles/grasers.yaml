name: Grasers against layers
turns: 2
designs:
  - id: d
    mass: 300
    hull: 90
    thrust: 2
    armour: 24
    outer_armour: [6, 5, 4]
    fire_controls: 2
    weapons: [{kind: graser, class: 2}, {kind: graser, class: 2}, {kind: graser, class: 1}]
sides:
  - {id: red, ships: [{id: red0, design: d, at: [30, 24], course: 3}]}
  - {id: blue, ships: [{id: blue0, design: d, at: [38, 24], course: 9}]}
