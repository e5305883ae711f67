format: 1
name: The relief of Candlemas
briefing: >
  Candlemas Highport has refused to change its flag, and the Regent has sent a cruiser to discuss it.
  The port's own squadron is four turns away, coming round the planet as fast as it dares.


  Regency: destroy the port by the end of turn 10. Her big gun reaches further than yours and fires
  all round, so come in behind the moons. Once the relief is here you will be between two fires.


  Candlemas: the port must be standing when turn 10 ends. Use her fighters and the guardship to
  make their last ten inches dear. The relief arrives on turn 4: mind the planet.
aftermath:
  regency: >
    The port came down over the southern ocean, and took three nights about it. Eleven other ports
    changed their flags that week.
  candlemas: >
    The relief docked at the one berth that still held air. The harbour master met them at the lock,
    and charged them the usual dues.
  draw: >
    The Regent announced that the port had been pardoned. The port announced that it had not asked.
turns: 10

terrain:
  - {name: Candlemas, kind: planet, at: [70, 40], radius: 11}
  - {name: Wick, kind: asteroid, at: [33, 27], radius: 4}
  - {name: Tallow, kind: asteroid, at: [38, 11], radius: 3}
  - {kind: asteroid, at: [24, 38], radius: 2}
  - {name: The old docks, kind: debris, at: [45, 37], radius: 4}

sides:
  - id: regency
    name: Regency
    objective: {destroy: highport}
    deploy: {from: [2, 6], to: [12, 42]}
    ships:
      - {id: writ, name: Writ, design: heavy-cruiser, at: [10, 19], course: 3, speed: 4}
      - {id: summons, name: Summons, design: torpedo-destroyer, at: [7, 16], course: 3, speed: 4}
      - {id: tipstaff, name: Tipstaff, design: destroyer, at: [7, 21], course: 3, speed: 4}
  - id: candlemas
    name: Candlemas
    objective: {protect: highport}
    ships:
      - {id: highport, name: Candlemas Highport, design: highport, at: [55, 25], course: 9}
      - {id: verger, name: Verger, design: destroyer, at: [51, 21], course: 9, speed: 2}
      - {id: matins, name: Matins, design: destroyer, at: [70, 18], course: 9, speed: 8, arrives: 4}
      - {id: lauds, name: Lauds, design: corvette, at: [70, 14], course: 9, speed: 8, arrives: 4}
