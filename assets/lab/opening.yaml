# What the approach lab opens on.
format: 1
name: Round the picket
sides:
  - id: raiders
    name: Raiders
    objective: {capture: margaret}
    ships:
      - {id: fingers, name: Light Fingers, design: raider, at: [24, 19], course: 2, speed: 6}
    launches:
      - {id: alpha, name: Alpha, design: pinnace, at: [30.5, 18.5]}
  - id: convoy
    name: Convoy
    ships:
      - {id: margaret, name: Patient Margaret, design: freighter, at: [36, 27], course: 4, speed: 9}
      - {id: usher, name: Usher, design: picket, at: [39.6, 20.6], course: 4, speed: 9}
