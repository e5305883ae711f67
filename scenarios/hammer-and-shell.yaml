format: 1
name: Hammer and shell
briefing: >
  The Skarn Host has mined the comets of Ossuary for nine generations. The Nacre Concord has been
  growing ships in them for eleven, and has only now noticed the drilling. Neither people has a word
  for a border. Points decide after ten turns.


  Skarn: your K-guns go through any armour, but the heavy ones fire only dead ahead, and hit far more
  often up close. Your drives can spend all their thrust on turning, so keep your bows on one ship and
  stay out of her front arcs. Spread out: one plasma bolt burns everything within six inches. Your
  scatterguns can thin a bolt, once each.


  Nacre: place your bolts where they will be, and not where you will be. A launcher needs a turn to
  recover. A short pulser rolls six dice inside twelve inches, and they have no screens. Leave your
  shrouds down: vapour does nothing against a lump of iron.
aftermath:
  skarn: >
    The Host has cut the name of every wreck into the largest comet. It had to use the far side too.
  nacre: >
    The Concord has begun to grow shell over the drills. In two centuries they will be very beautiful.
  draw: >
    Both fleets withdrew. The comets went on round, as they were always going to.
turns: 10

sides:
  - id: skarn
    name: Skarn Host
    ships:
      - {id: grudge, name: Old Grudge, design: skarn-maul, at: [8, 22], course: 3, speed: 6}
      - {id: tooth, name: Third Tooth, design: skarn-gaff, at: [8, 12], course: 3, speed: 6}
      - {id: answer, name: Short Answer, design: skarn-barb, at: [8, 32], course: 3, speed: 6}
      - {id: word, name: Last Word, design: skarn-splinter, at: [4, 27], course: 3, speed: 8}
  - id: nacre
    name: Nacre Concord
    ships:
      - {id: lustre, name: Slow Lustre, design: nacre-murex, at: [64, 26], course: 9, speed: 5}
      - {id: tide, name: Patient Tide, design: nacre-whelk, at: [64, 32], course: 9, speed: 5}
      - {id: grain, name: Grain of Sand, design: nacre-cowrie, at: [64, 20], course: 9, speed: 5}
