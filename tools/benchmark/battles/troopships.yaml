name: Troopships
turns: 2
designs: [{id: d, mass: 2000, hull: 400, thrust: 6, pds: 6, marines: 900}]
sides:
  - {id: red, ships: [{id: red0, design: d, at: [34.5, 23.25], course: 3, speed: 4}]}
  - {id: blue, ships: [{id: blue0, design: d, at: [37.5, 23.25], course: 9, speed: 4}]}
