format: 1
name: Closing speed
briefing: >
  Two squadrons have burned for a week to be first to the moon Tuppence, and neither has left itself
  room to stop. They will pass on either side of it within the hour. This battle uses vector
  movement: a ship keeps going the way that it was going, whichever way it points.


  Rotating costs almost nothing, so you can keep your guns on a ship as you slide past her. But the
  main drive burns only along your bow, and a turn spent braking is a turn with your stern to the
  enemy. Burn first and rotate after, and you may have both. Start braking before the edge, and
  mind the moon: it stops fire, and ships. Points decide after ten turns.


  Survey Service: your cruiser outranges them. Hold the range open, and let them pay to close it.


  Charter Company: you have twice the ships and the better drives. Use the moon to get close, and
  come at her from two sides, since she can face only one.
aftermath:
  survey: >
    The Survey has named every crater on Tuppence after a member of its finance committee.
  company: >
    The Company's claim was filed eleven minutes ahead of the Survey's protest. Nobody has yet found
    anything there to mine.
  draw: >
    Both squadrons reported that they had reached Tuppence first. Neither had been able to stop.
movement: vector
turns: 10

terrain:
  - {name: Tuppence, kind: planet, at: [36, 24], radius: 4}

sides:
  - id: survey
    name: Survey Service
    ships:
      - {id: theodolite, name: Theodolite, design: light-cruiser, at: [7, 12], course: 2.8, speed: 9}
      - {id: plumb, name: Plumb Line, design: destroyer, at: [6, 8], course: 2.8, speed: 9}
  - id: company
    name: Charter Company
    ships:
      - {id: dividend, name: Dividend, design: destroyer, at: [65, 36], course: 8.8, speed: 9}
      - {id: proxy, name: Proxy, design: destroyer, at: [66, 40], course: 8.8, speed: 9}
      - {id: quorum, name: Quorum, design: frigate, at: [68, 33], course: 8.8, speed: 9}
      - {id: minute, name: Minute, design: destroyer, at: [69, 38], course: 8.8, speed: 9}
