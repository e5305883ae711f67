format: 1
name: A short cruise
legs: 3
money: 50
ships:
  - {name: Light Fingers, design: raider}
wardroom: [nyman]
threat: {base: 80, per_leg: 10}
places:
  - {name: Home, at: [20, 30], scenery: planet, port: true, lanes: [The Shoals]}
  - {name: The Shoals, at: [70, 34], scenery: dust}
contacts:
  - name: A trader
    encounter: chase
    quarry: [trader]
    escorts: [corvette]
    strength: 60
    pay: 30
    briefing: The trader {quarry} is passing {place}.
finale:
  name: The guardship
  encounter: showdown
  quarry: [frigate]
  officers: [jones]
epilogue: {won: You retire rich., lost: You retire., sunk: You do not retire.}
