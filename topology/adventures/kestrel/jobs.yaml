jobs:
  # The first evening.
  paper-trail:
    title: Paper trail
    board: seamens-mission
    patron: Wren
    text: >-
      Kestrel Freight's branch in this city keeps a transfer schedule. I typed it, and I should have kept a copy.
      There is a Bloodhound in the front office, so do not go straight from home.
    goal: {deliver: transfer-schedule, from: kestrel-nc}
    pays: 1000
    notes: Whoever unlocks and reads the schedule has the times, the look and the key of the payroll packet.
  short-pay:
    title: Short pay
    board: seamens-mission
    patron: Wren
    text: >-
      The branch reports its profit to London every ten minutes. Swap one report for a worse one. London will send
      auditors, and auditors make everybody write their passwords down.
    goal: {forge: payroll}
    needs: {job: paper-trail}
    pays: 1500
    within: 3d
    notes: >-
      This can be skipped, but it earns the depot's gate codes and takes some heat off. The forgery is made at home and
      swapped in on the city grid, with Tap. Quill is the one for it.
  bay-three:
    title: Bay three
    board: seamens-mission
    patron: Wren
    text: >-
      Teo weighed a crate of seed drills and said what he thought. He has been locked in the bonded depot ever since.
      The guard changes at eleven each night. Open the cage then, and have friends outside with a van.
    goal: {work: bond-cage, in: bonded-depot, window: {cron: "0 23 * * *", lasts: 20m}}
    needs: {job: paper-trail}
    pays: 2000
    within: 49h
    notes: The runner needs Genie or Open Sesame. Jump the clock to just before 23:00 when everyone is in place.

  # The second evening. The crew can take only one of the last two.
  forty-crates:
    title: Forty crates
    board: seamens-mission
    patron: Wren
    text: >-
      I need the manifest from Rio, and Kestrel must not learn who has it. The branch here has a private line that comes
      out behind Rio's walls. No trace can follow you back through it.
    goal: {deliver: manifest, from: kestrel-rio, without: trace}
    needs: {flag: evening-two}
    pays: 4000
    advance: 500
    within: 3d
    notes: One trace that finds its way home fails the job. The private LDL is in the back room of the Night City branch.
  honest-inspector:
    title: An honest inspector
    board: seamens-mission
    patron: Wren
    text: >-
      Inspector Braga will pass the Marigold without leaving his desk. Inspector Lemos opens every crate. Put her name on
      the rota, and we gain three days. I can hardly pay for this one.
    goal: {change: inspection-rota, in: rio-customs, says: Lemos}
    needs: {flag: evening-two}
    pays: 600
    within: 1d
    notes: It puts off the sailing by three days. Accepting it withdraws Odile's offer.
  lost-in-the-post:
    title: Lost in the post
    patron: Odile
    text: >-
      A bird tells me that Kestrel pays a customs man four times a day, by bearer draft. Catch one for me. Kestrel will only
      send another, so it will not help your clerk, but it will help you. The port will be jumpy afterwards, so it is my
      job or hers.
    goal: {catch: sweetener}
    needs: {flag: evening-two}
    pays: 7000
    within: 13h
    notes: It buys better programs for the hard runs ahead, and no time. Accepting it withdraws Wren's job at the customs house.

  # The third evening.
  ninety-seconds:
    title: Ninety seconds
    board: seamens-mission
    patron: Wren
    text: >-
      Kestrel's real accounts are in a vault that is on the Net for ninety seconds a night, at three. Be waiting in Rio.
      With those books I can frighten somebody into giving us any code we like.
    goal: {deliver: second-books, from: vault}
    needs: {flag: evening-three}
    pays: 6000
    within: 1d5m
    notes: It earns the gate codes of the Marigold and of the share registry. Count the turns aloud.
  last-will:
    title: The last will
    board: seamens-mission
    patron: Wren
    text: >-
      There is a will in the Ferryman's Archive, on the Crystal Palace. I would rather that you did not read it, but I
      expect you will. Be quiet: a will that is known to be stolen proves nothing.
      Somebody else has been asking the way there.
    goal: {deliver: last-will, from: palace-archive, without: alarm}
    needs: {flag: evening-three}
    pays: 5000
    within: 2d
    notes: >-
      Without it Wren cannot claim the company. The way up is by the WorldSat, from Honolulu, Bogota or Nairobi. Magpie goes
      for it after two days, and if she gets a copy first, she will sell it.
  one-for-sorrow:
    title: One for sorrow
    patron: Magpie
    text: >-
      I have a lovely file on you all, and Harrow gets it in four days. But I am bored, so here is my address. If you can
      wipe it, I never wrote it. I will even pay for the show.
    goal: {erase: dossier, from: magpies-nest}
    needs: {flag: wren-overheard}
    pays: 2000
    within: 1d
    notes: She means it. If the file is still there after four days, Harrow's men come to the Mission.

  # The last evening. Each has one night, and so one chance.
  dead-in-the-water:
    title: Dead in the water
    board: seamens-mission
    patron: Wren
    text: >-
      The Marigold comes on the Net at one each night, for the weather. Open her sea valves, and she will sit down in the
      mud at pier nine with the rifles in her. There are nine men aboard. Somebody has to get them off.
    goal: {work: sea-valves, in: marigold}
    needs: {flag: evening-four}
    pays: 8000
    within: 1d5m
    notes: The valves are a manipulator, which needs Dee-2. Make sure that the runner knows before they set out.
  the-heir:
    title: The heir
    board: seamens-mission
    patron: Wren
    text: >-
      Kestrel's share register is open for a quarter of an hour each morning, at nine. Whatever is in it when it closes is
      the law. Put my claim there. I have signed it with my real name, which took some remembering.
    goal: {plant: probate-claim, in: share-registry}
    needs: {flag: [evening-four, will-found]}
    files: [{name: Probate claim, text: "I, Renata Kestrel, called Wren, claim all that was my father's."}]
    pays: 12000
    within: 1d5m
    notes: It stops this ship and every later one, if Wren stays who she is.
  harrows-offer:
    title: Harrow's offer
    patron: Director Harrow
    text: >-
      You have cost me a good deal, which I take as a reference. Your employer keeps her evidence in a locker on the Petrel,
      which is off Rio at four each morning. Erase it. Nobody will be hurt whom you will ever have to meet.
    goal: {erase: wrens-evidence, from: wrens-locker}
    needs: {flag: evening-four}
    tells: {addresses: [petrel, wrens-locker], schedules: [petrel]}
    pays: 40000
    advance: 5000
    within: 1d5m
    notes: Wren hears at once if they accept, and withdraws her last jobs. Let the players argue for as long as they like.
