format: 1
name: Fair exchange
briefing: >
  The Houses of Orrin and Tace agreed to meet at the Halfway Buoy and exchange their hostages, each
  aboard an unarmed liner. Each House, privately, thought it would be tidier to go home with both.


  Take their liner with your raider's pinnaces and steer her off the table, before they do the same
  to yours. Your destroyer can guard your own liner or hunt their launches, but not both; and a
  prize crew that is a long way from the edge can be thrown out again.
aftermath: >
  Both Houses protested in the strongest terms, and in very nearly the same words.
turns: 14

sides:
  - id: orrin
    name: House Orrin
    objective: {capture: amity}
    ships:
      - {id: concord, name: Concord, design: liner, at: [14, 14], course: 2, speed: 3}
      - {id: proviso, name: Proviso, design: raider, at: [10, 30], course: 3, speed: 4}
      - {id: surety, name: Surety, design: destroyer, at: [17, 18], course: 2, speed: 3}
  - id: tace
    name: House Tace
    objective: {capture: concord}
    ships:
      - {id: amity, name: Amity, design: liner, at: [58, 34], course: 8, speed: 3}
      - {id: codicil, name: Codicil, design: raider, at: [62, 18], course: 9, speed: 4}
      - {id: earnest, name: Earnest, design: destroyer, at: [55, 30], course: 8, speed: 3}
