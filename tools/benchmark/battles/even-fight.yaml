name: An even fight
turns: 2
designs: [{id: dn, mass: 1000, hull: 200, thrust: 2, pds: 20, marines: 110}]
launch_designs: [{id: big, marines: 130, armour: 2}]
sides:
  - id: red
    ships: [{id: home, design: frigate, at: [5, 5], course: 3}]
    launches: [{id: l0, design: big, at: [27, 23]}, {id: l1, design: big, at: [27, 25]}]
  - {id: blue, ships: [{id: dn0, design: dn, at: [32, 24], course: 3}]}
