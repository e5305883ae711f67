# What the approach lab opens on.
format: 1
name: Round the picket
sides:
  - id: raiders
    name: Raiders
    objective: {capture: margaret}
    ships:
      - {id: fingers, name: Light Fingers, design: raider, at: [29, 17.5], course: 2, speed: 6}
    launches:
      - {id: alpha, name: Alpha, design: pinnace, at: [33.4, 16.2]}
  - id: convoy
    name: Convoy
    ships:
      - {id: margaret, name: Patient Margaret, design: freighter, at: [37, 27], course: 3, speed: 9}
      - {id: usher, name: Usher, design: picket, at: [39.4, 20.2], course: 3, speed: 9}
