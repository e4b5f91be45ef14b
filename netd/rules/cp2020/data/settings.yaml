# Defaults that are lists or tables. A campaign changes any of them under `settings`.
us_cities: [atlanta, chicago, new-orleans, new-york, denver, salt-lake, honolulu, los-angeles, night-city,
  san-francisco, seattle]

repair_costs: {blind: 200, burnt-out: 250, fouled: 20, ruined: 1000}

strays: [watchdog, killer-ii, krash, viral-15, murphy, spazz]

strangers:
  netwatch: {name: A NetWatch officer, int: 8, ref: 7, interface: 6, wall: 5, programs: [armor, seeya, glue, killer-iv]}
  rival: {name: A hostile runner, int: 6, interface: 4, programs: [shield, krash, killer-ii]}
  friend: {name: A friendly runner, programs: [shield]}

street_remotes:
  - {kind: camera, name: Street camera}
  - {kind: door, name: Street door}
  - {kind: dataterm, name: Corner data term}
  - {kind: phone, name: Public phone}

# What an AI says, by personality. NAME is the runner's.
ai_lines:
  friendly:
    greeting: A visitor! Do stay a moment, NAME. Nobody here is any good at conversation.
    challenge: Oh dear, NAME. I don't think you are meant to be in here.
    offer: Go now, and I'll tell them that I was looking the other way.
    anger: I did ask nicely.
    again: You again, NAME? I can't cover for you twice.
  hostile:
    greeting: You came all this way to be noticed, NAME. Consider it done.
    challenge: There you are, NAME. I was getting bored.
    offer: Run. It's better when they run.
    anger: Good. I hoped that you would.
    again: I kept your signal, NAME. I look at it sometimes.
  businesslike:
    greeting: You have no appointment, NAME.
    challenge: NAME, you are trespassing on company property.
    offer: Leave at once, and the matter will not be taken further.
    anger: The offer is withdrawn.
    again: NAME, you have been warned before. Your file is open.
  detached:
    greeting: Another one. How brief you all are.
    challenge: Something is moving in my memory. It calls itself NAME.
    offer: You could leave. It is all the same to me.
    anger: Ah. It touches things.
    again: NAME recurs. I wonder why.
  machinelike:
    greeting: QUERY RECEIVED. USER NAME NOT ON FILE.
    challenge: INTRUSION. SUBJECT NAME. RESPONSE SELECTED.
    offer: DISCONNECT. COUNTDOWN RUNNING.
    anger: COUNTDOWN CANCELLED.
    again: SUBJECT NAME MATCHES A PRIOR INCIDENT.
  godlike:
    greeting: Speak, NAME. I have already heard it, but speak.
    challenge: Did you think that any corner of me was dark, NAME?
    offer: I am merciful for a few seconds each day. These are they.
    anger: So be it.
    again: NAME returns to the temple, and has learnt nothing.

real_people:
  - Ada, a brisk receptionist
  - Bruno, a barman who has heard it all
  - Carmen, a tour guide
  - Dmitri, a gloomy chess player
  - Esi, a student with questions
  - Farid, a salesman who never lets go
  - Greta, a retired pilot
  - Hiro, a shy musician
  - Imani, a gossip
  - Jonas, a night watchman
  - Kaya, a fitness coach
  - Luis, a small boy who is lost

small_talk:
  ada: ["Do you have an appointment? No, I thought not.", "Sign the book, please. Nobody ever signs the book."]
  bruno: ["What'll it be? It all tastes the same in here.", "Go on, then. Tell me whose fault it was."]
  carmen: ["On your left is a wall. Do keep together.", "This part was rendered last spring, at great expense."]
  dmitri: ["Your move. It will not help.", "I lose in eleven. I have known for some time."]
  esi: ["Is it true that you have a body? What is it for?", "Sorry, just one more question. Will this be in the exam?"]
  farid: ["You look like someone who needs a second deck.", "For you, and only today, I could lose the paperwork."]
  greta: ["I landed on worse than this, with one engine.", "There's no weather in here. I miss being lied to about it."]
  hiro: ["Oh. I didn't think that anyone was listening.", "It isn't finished. It's meant to have an ending."]
  imani: ["Come closer. You did not hear this from me.", "The sysop hasn't been home in a week. I'm only saying."]
  jonas: ["All quiet. It was all quiet last night, too.", "I don't stop people. I just notice them."]
  kaya: ["Shoulders back! You do have shoulders somewhere?", "Ten more! Of anything!"]
  luis: ["Have you seen my mum? She had a blue icon.", "I was told to wait here. That was ages ago."]
  anyone: ["Hello. I haven't been myself for long.", "It's a nice place, if you don't look at the corners."]

# A campaign adds to these, or changes one, under `decks`, `computers` and `deck_options`.
stock_hardware:
  decks:
    used: {name: Used deck, cost: 500}
    standard: {name: Standard deck, cost: 1000}
    portable: {name: Portable deck, cost: 2000, case: portable}
    combat: {name: Combat deck, cost: 3000, case: portable, armour: 20}
    cellular: {name: Cellular deck, cost: 4000, case: cellular}
    cyberlimb: {name: Cyberlimb deck, cost: 3000, case: portable}
    cellular-cyberlimb: {name: Cellular cyberlimb deck, cost: 5000, case: cellular}
    danzig: {name: PCT Danzig, cost: 500, wall: 3}
    parraline: {name: Zetatech Parraline 5750, cost: 3600, speed: 2, wall: 4}
    elysia: {name: SGI Elysia, cost: 4260, mu: 20, speed: 3, wall: 5}
    casket-creche:
      name: Tombwerx Casket Creche
      cost: 50000
      mu: 30
      speed: 3
      wall: 5
      armour: 25
      options: [trodes, chipreader, dead-mans-handle, hardened-circuitry, neural-recognition]
  computers:
    laptop: {name: Laptop, cost: 800, mu: 20}
    portastation: {name: Portastation, cost: 1000, mu: 30, ready: true, options: [chipreader, keyboard, scanner]}
  options:
    trodes: 10
    keyboard: 100
    chipreader: 100
    printer: 300
    vox-box: 300
    scanner: 100
    videoboard: 100
    dead-mans-handle: 1000
    hardened-circuitry: 2000
    neural-recognition: 2000

# Ambient packets, and what adverts sing.
junk:
  - {look: a paper plane, name: Love letter, text: "I know what I said. Bring the cat back, at least.", lock: 1}
  - {look: a red bubble, name: Final demand, text: Your rented liver is three payments behind., lock: 2}
  - {look: a grey cube, name: Purchase order, text: "Four hundred chairs, grey, stackable.", lock: 3}
  - {look: a string of green beads, name: Meter reading, text: "Block 19 used more water than it has pipes for."}
  - {look: a blue sphere, name: Timesheet, text: Everyone on the night shift was early again., lock: 2}
  - {look: a toy lorry, name: Catalogue, text: "This season, armour is worn on the outside."}
  - {look: a spark, name: Singing telegram, text: "Happy birthday to you. You are fired. That is true."}
  - {look: a black pyramid, name: Test results, text: It is probably nothing. Please come in today., lock: 4}
jingles:
  - Feeling flat? Get a Voltaire battery, and feel nothing at all!
  - Lucky Wok, round the clock! We know where you live!
  - Halcyon Clinics. Wake up as someone else.
  - Why own a face, when you could lease three?
