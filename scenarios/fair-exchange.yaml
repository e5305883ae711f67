format: 1
name: Fair exchange
briefing: >
  The Houses of Orrin and Tace agreed to meet at the Halfway Buoy and exchange their hostages, each
  aboard an unarmed liner. Each House, privately, thought it would be tidier to go home with both.


  Take their liner with your raider's launches and steer her off the table, before they do the same
  to yours. Your destroyer can guard your own liner or hunt their launches, but not both; and a
  prize crew that is a long way from the edge can be thrown out again.
aftermath:
  orrin: >
    House Orrin regrets the misunderstanding, and is keeping everybody somewhere safe until it has
    been cleared up.
  tace: >
    House Tace finds that it has more guests than it expected, and has sent House Orrin the bill for
    their board.
  draw: >
    Both Houses protested in the strongest terms, and in very nearly the same words.
turns: 14

designs:
  - id: house-raider
    name: Jackdaw-class raider
    mass: 56
    hull: 12
    thrust: 4
    ftl: true
    armour: 1
    fire_controls: 1
    pds: 1
    bays: [{carries: assault-launch}, {carries: assault-launch}]
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}

sides:
  - id: orrin
    name: House Orrin
    objective: {capture: amity}
    ships:
      - {id: concord, name: Concord, design: liner, at: [20, 13], course: 2, speed: 5}
      - {id: proviso, name: Proviso, design: house-raider, at: [13, 39], course: 4, speed: 3}
      - {id: surety, name: Surety, design: destroyer, at: [23, 17], course: 2, speed: 5}
  - id: tace
    name: House Tace
    objective: {capture: concord}
    ships:
      - {id: amity, name: Amity, design: liner, at: [52, 35], course: 8, speed: 5}
      - {id: codicil, name: Codicil, design: house-raider, at: [59, 9], course: 10, speed: 3}
      - {id: earnest, name: Earnest, design: destroyer, at: [49, 31], course: 8, speed: 5}
