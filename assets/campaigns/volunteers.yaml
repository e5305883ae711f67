format: 1
name: The Moultrie Volunteers
side: The Volunteers
briefing: >
  Ismo Nyman has stolen the newest destroyer over Moultrie, and every thief in the lanes has taken
  heart. The navy is nine months away. What Moultrie has is you, Dirk P. Jones; an old convoy escort
  called Nemesis; and Liz Chen, who has welded three boat bays to her and says that they will
  probably stay on.


  The Committee of Shippers pays by the convoy, and late. Keep the lanes open, take what you can from
  the pirates, and put a crew in it. Nyman is growing a squadron too, and when you find him you will
  need yours.
legs: 11
money: 80
ships:
  - {name: M.S.S. Nemesis, design: nemesis}
wardroom: [jones, chen]
recruits: [sagese, lindqvist, baptiste, quill, adeyemi]
threat: {base: 200, per_leg: 26, per_notoriety: 2, growth: 15, hunt: 4, finale_least: 75}

places:
  - name: Moultrie
    at: [50, 33]
    scenery: planet
    lanes: [The Anvil, Candlemas, Sable, Halfway Buoy]
    port: true
    about: Jamestown Highport is behind you to a man, and asks only that you settle in cash.
  - {name: The Anvil, at: [34, 43], scenery: asteroid, lanes: [Gallows Rock, The Veil, Candlemas]}
  - {name: Candlemas, at: [58, 52], scenery: planet, lanes: [Lammas Drift, Orrin]}
  - {name: Sable, at: [69, 27], scenery: asteroid, lanes: [Orrin, Breakers' Yard, Farthing]}
  - {name: Halfway Buoy, at: [39, 19], lanes: [The Veil, Ushant, Breakers' Yard]}
  - name: Gallows Rock
    at: [14, 53]
    scenery: asteroid
    lanes: [The Veil, Lammas Drift]
    port: true
    about: A fuel dump, a chapel and a sergeant, who has been expecting his relief for six years.
  - {name: The Veil, at: [19, 32], scenery: dust, lanes: [Ushant]}
  - {name: Lammas Drift, at: [38, 59], scenery: dust}
  - name: Orrin
    at: [79, 47]
    scenery: planet
    lanes: [Farthing]
    port: true
    about: House Orrin is strictly neutral, and charges both sides the same.
  - name: Farthing
    at: [90, 24]
    scenery: planet
    lanes: [Breakers' Yard]
    port: true
    about: The last port before nothing at all. They have put out bunting, left over from something.
  - {name: Breakers' Yard, at: [63, 8], scenery: debris, lanes: [Ushant]}
  - name: Ushant
    at: [15, 11]
    scenery: planet
    port: true
    about: The harbourmaster has seen no pirates. Three are drinking in his office.

contacts:
  - name: The milk run
    encounter: convoy
    enemy: Wreckers
    quarry: [bulk-freighter]
    escorts: [corvette]
    strength: 30
    pay: 25
    notoriety: 0
    briefing: >
      {quarry} is taking {cargo} through {place}, where some people in second-hand ships have been
      stopping the traffic to ask for donations. It is dull work, and the Committee pays accordingly.
    aftermath:
      won: Her master said that he could have managed perfectly well alone.
      lost: The Committee has deducted one freighter from your expenses.
  - name: A toll gate
    encounter: action
    enemy: Wreckers
    escorts: [corvette]
    strength: 35
    pay: 25
    notoriety: 0
    briefing: >
      Some young men have moored a string of lights across the lane at {place}, and are charging to
      lift it. It is hardly work for {flagship}, but their mothers have written to the Committee.
    aftermath:
      won: Chen has kept the lights. They go round the engine room twice.
      lost: You have been given a receipt, and a discount on your next crossing.
  - name: The relief convoy
    encounter: convoy
    enemy: The blockade
    quarry: [bulk-freighter]
    escorts: [frigate, destroyer, torpedo-destroyer, raider]
    strength: 70
    pay: 160
    first_leg: 2
    briefing: >
      {place} has been waiting five months for {cargo}, and all of it is in {quarry}. Nyman's friends
      know the date, the route and the name of her cat.
    aftermath:
      won: They rang every bell at {place}, and then queried the invoice.
      lost: "{place} kept the dock lights on for another week."
  - name: A prize going home
    encounter: rescue
    enemy: Nyman's people
    quarry: [trader]
    escorts: [corvette]
    strength: 25
    pay: 0
    notoriety: 0
    briefing: >
      Nyman took {quarry} on Tuesday. A prize crew is nursing her through {place}, with her own people
      locked in the hold among {cargo}, and singing to be annoying.
    aftermath:
      won: Her master was let out of the hold, and asked what had kept you.
      lost: "{quarry} has new paint and new papers. Her people were sent home, hoarse."
  - name: The Governor's wife
    encounter: rescue
    enemy: Nyman's people
    quarry: [liner]
    escorts: [frigate, picket, destroyer, light-cruiser]
    strength: 75
    pay: 170
    notoriety: 3
    first_leg: 4
    briefing: >
      The pirates have {quarry}, and have just found out who is in the best cabin. They are making for
      {place} as fast as they can, chiefly so as to hand her to somebody else.
    aftermath:
      won: She had organised the prize crew into watches, and was sorry to see them go.
      lost: The ransom note has come. It offers to pay you.
  - name: A pirate careening
    encounter: cutting_out
    enemy: The Free Company
    quarry: [frigate, destroyer, destroyer, torpedo-destroyer]
    escorts: [corvette, frigate, destroyer]
    strength: 80
    briefing: >
      {quarry} is lying at {place} with her drive opened up and her people drunk. Liz Chen has seen the
      pictures, and says that it is a wicked way to treat a ship, and that she wants it.
    aftermath:
      won: Chen went aboard with a bucket, and was not seen for two days.
      lost: They can evidently close up a drive faster drunk than the yard can sober.
  - name: Mother Varga's cruiser
    encounter: cutting_out
    enemy: The Free Company
    quarry: [light-cruiser, light-cruiser, heavy-cruiser]
    escorts: [corvette, frigate, destroyer]
    strength: 90
    notoriety: 2
    first_leg: 3
    pay: 60
    briefing: >
      Mother Varga has promised {quarry} to Nyman, and has left her at {place} to be called for. If
      you call first, he will be a cruiser short and you a cruiser over. She will not forgive it.
    aftermath:
      won: Mother Varga has sent a wreath, with the date left blank.
      lost: Mother Varga has sent a bill for the paintwork.
  - name: A smuggler
    encounter: chase
    enemy: The smugglers
    quarry: [q-ship]
    disguise: trader
    escorts: [corvette, frigate, destroyer]
    strength: 80
    pay: 50
    first_leg: 2
    briefing: >
      {quarry} is manifested as a small trader with {cargo}. At {place} she turns out to be a good deal
      bigger than her papers, and to be carrying Nyman's starboard battery, some of it mounted.
    aftermath:
      won: Nyman will have to go on turning to starboard to shoot at people.
      lost: Her papers were perfectly in order, and are all that you have of her.
  - name: A nest of pirates
    encounter: action
    enemy: The brethren
    escorts: [corvette, frigate, marine-frigate, missile-destroyer, destroyer]
    strength: 80
    pay: 90
    briefing: >
      Some of Nyman's admirers have set up at {place}, with a flag. The Committee offers head money,
      and has asked that this be understood as a figure of speech.
    aftermath:
      won: The flag is in the wardroom. It is spelt wrong.
      lost: They have added {flagship} to the flag.
  - name: A raider lying cold
    encounter: cutting_out
    enemy: The brethren
    quarry: [raider, raider, escort-carrier]
    escorts: [corvette, frigate, destroyer]
    strength: 90
    pay: 70
    first_leg: 3
    briefing: >
      {quarry} has been hiding beside the lane at {place} since Tuesday, with everything switched off
      but the galley. She has room for craft of her own, and Chen has plans for it.
    aftermath:
      won: The galley was very good. The cook has been allowed to volunteer.
      lost: She has gone to lie cold somewhere else, and is doing without toast.
  - name: The blockade
    encounter: action
    enemy: The Free Company
    escorts: [frigate, destroyer, torpedo-destroyer, light-cruiser]
    strength: 90
    pay: 190
    notoriety: 2
    first_leg: 3
    briefing: >
      The Free Company has closed {place}, and is selling tickets. The Committee has worked out that
      you are cheaper than the tickets, though not by much.
    aftermath:
      won: The lane is open. The Committee is thinking of selling tickets.
      lost: The Committee has bought a season.
  - name: The fence
    encounter: chase
    enemy: Nyman's people
    quarry: [liner, freighter]
    escorts: [corvette, frigate, destroyer, torpedo-destroyer]
    strength: 70
    pay: 50
    first_leg: 2
    briefing: >
      Everything that Nyman steals goes to market in {quarry}, whose master has never had an unkind
      word from anyone. Today it is {cargo}, by way of {place}.
    aftermath:
      won: He said that he was minding it for a friend. All nine thousand tons.
      lost: The Committee has bought the cargo back, and thinks it rather a bargain.

hunters:
  - name: A price on your head
    encounter: action
    enemy: The Free Company
    escorts: [frigate, destroyer, torpedo-destroyer, missile-destroyer]
    strength: 80
    pay: 60
    briefing: >
      You have become bad for business, and the trade has had a whip-round. What it bought is waiting
      at {place}, across the only lane.
    aftermath:
      won: The price has gone up. Chen has pinned the notice over your bunk.
      lost: They are drinking your health in every den from here to Ushant.
  - name: Mother Varga calls
    encounter: action
    enemy: The Free Company
    escorts: [frigate, destroyer, raider, light-cruiser]
    officers: [varga]
    strength: 90
    pay: 70
    notoriety: 2
    first_leg: 5
    briefing: >
      Mother Varga said that she would call, and here she is at {place}, with the family. She would
      like {flagship} in one piece, but is not sentimental about it.
    aftermath:
      won: She left a card, with one corner shot off.
      lost: She gave a receipt, and said that she would call again.

finale:
  name: Ismo Nyman
  encounter: showdown
  enemy: Ismo Nyman
  quarry: [stolen-destroyer]
  quarry_name: Hull 114
  escorts: [frigate, destroyer, torpedo-destroyer, light-cruiser]
  officers: [nyman]
  strength: 170
  notoriety: 5
  briefing: >
    A fuel receipt, of all things, has placed him at {place}. He has every ship that he could steal or
    borrow, and three pinnaces full of people who have done this before. His heavy guns still bear to
    port. You have asked Liz Chen how much {flagship} can stand, and have decided not to wait.
  aftermath:
    won: Nyman was found in a boat, in overalls, with a work order. It very nearly worked.
    lost: He signalled his compliments, and asked if there was anything else that you could spare.

epilogue:
  won: >
    All Moultrie turned out to count the holes. The navy arrived in the spring, found nothing to do,
    and awarded itself a medal. The Committee of Shippers voted you its thanks, by a small majority.


    Liz Chen has taken the boat bays off again. She says that she had been wondering what was holding
    them on.
  lost: >
    Nyman had a name on her bows within the week, and every shipper out of Moultrie soon learned it.
    The inquiry found that you should have waited for help. Liz Chen's evidence, on what she thought of
    the inquiry, was struck from the record.
  sunk: >
    There is a plaque in Jamestown Highport, between the lifts. The Committee now pays Nyman by the
    convoy, and finds him very reasonable.

officers:
  - {id: jones, name: Dirk P. Jones, influence: 11, initiative: 1}
  - {id: lindqvist, name: Maren Lindqvist, influence: 9, contact_dice: 1}
  - {id: baptiste, name: Theo Baptiste, influence: 7, free_jury_rigs: 1}
  - {id: quill, name: Hester Quill, influence: 7, contact_dice: 1}
  - {id: adeyemi, name: Commodore Adeyemi, influence: 10, initiative: 1, extra_hull: 1}
  - {id: varga, name: Mother Varga, influence: 9, initiative: 1}

designs:
  - id: nemesis
    name: Convoy destroyer
    type: destroyer
    mass: 132
    hull: 28
    thrust: 4
    ftl: true
    armour: 12
    screens: 1
    fire_controls: 2
    pds: 4
    bays: [{carries: pinnace}, {carries: pinnace}, {carries: pinnace}]
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
  - id: stolen-destroyer
    name: Jamestown fleet destroyer
    type: destroyer
    mass: 143
    hull: 30
    thrust: 4
    ftl: true
    armour: 10
    screens: 1
    fire_controls: 2
    pds: 5
    marines: 6
    bays: [{carries: pinnace}, {carries: pinnace}, {carries: pinnace}]
    weapons:
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
  - id: bulk-freighter
    name: Aurochs-class bulk freighter
    mass: 120
    hull: 24
    thrust: 2
    ftl: true
    merchant: true
    pds: 2
    cargo: 60
