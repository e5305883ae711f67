# A campaign with every sort of contact.
name: Every sort
legs: 4
money: 50
movement: cinematic
house_rules: {contact_range: 1}
ships: [{name: Light Fingers, design: raider}]
wardroom: [nyman]
recruits: [jones]
threat: {base: 80, per_leg: 10, per_notoriety: 5, growth: 15, hunt: 4, finale_least: 50}
prices: {box: 2, system: 5, hand: 6, sale: 70, wages: 3}
designs: [{id: tub, mass: 30, hull: 6, thrust: 2, merchant: true}]
places:
  - {name: Home, at: [20, 30], scenery: planet, port: true, lanes: [Shoals, Deep, Reef]}
  - {name: Shoals, at: [70, 34], scenery: dust}
  - {name: Deep, at: [50, 10]}
  - {name: Reef, at: [50, 60], scenery: asteroid}
contacts:
  - {name: Trader, encounter: chase, quarry: [tub], disguise: trader, strength: 60, pay: 30}
  - {name: Ward, encounter: convoy, quarry: [trader], escorts: [corvette], notoriety: 2}
  - {name: Post, encounter: cutting_out, quarry: [outpost], quarry_name: Keep, first_leg: 1}
  - {name: Lost, encounter: rescue, quarry: [frigate], briefing: "{quarry} is at {place}."}
hunters: [{name: Patrol, encounter: action, escorts: [corvette, frigate]}]
finale: {name: Guard, encounter: showdown, quarry: [frigate], escorts: [corvette]}
