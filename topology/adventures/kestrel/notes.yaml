notes:
  how-to-run:
    title: Before you begin
    text: |
      Hand out the runners. Lull hides, Anvil fights, Quill forges, and Jitney works machines from the back of a van. One
      is enough. Everyone else plays their usual character, and has a scene in the flesh on every evening.

      The ship sails in fourteen days of the game's calendar, so spend them with care. Jump the clock to a job's hour when
      the crew is ready, and by a day or so between jobs. If you use downtime between game nights, let about one day pass,
      or delay the four clocks that are pending. The Mission's board has side jobs for those days, and a fence.
  the-mission:
    title: The Seamen's Mission
    text: |
      Wren is thirty, tired and exact. She corrects people's arithmetic. She pays from the sale of a watch that no clerk
      could have owned, and if anyone asks about it, she says that it came in the post. That is true.

      Her first job is on the board. It is a test, and she will admit it.
    read_aloud: |
      The Seamen's Mission smells of soup and wet rope. At the last table, a woman in a Kestrel Freight cardigan has picked
      the hawk off the pocket, stitch by stitch.

      "A seed drill weighs three hundred kilos," she says. "I have invoiced forty that weigh ninety. They leave Rio in two
      weeks, for Dakar, where nobody is planting anything, because they are all on strike." She squares her spoon with the
      edge of the table. "I am called Wren. I would like that ship not to arrive."
  two-ways-on:
    title: Quick, or careful
    text: |
      Two jobs are now on the board. The crew can go straight for Teo, or first forge the payroll and so get the depot's
      gate codes. Say so plainly. While the runner forges, the others can scout the depot and find a van.
    read_aloud: |
      Wren reads the schedule twice, and stops with her finger on a line. "Teo is down as on leave," she says. "Teo has
      never taken leave. He thinks that it is a trick."
  the-depot:
    title: "In the flesh: the bonded depot"
    text: |
      The cage is sixty metres from the fence, across a lit yard. Four guards have pistols and light armour, and at eleven
      two of them are in the hut, arguing about the handover. A forklift has its key in. Teo has a broken ankle, and will
      not leave without his tally book.

      Run the yard and the Net together, three turns of the Net to a combat round. The runner can also work the yard camera,
      to tell the others where the guards are. When the cage opens, you will be asked whether Teo reached the van.
    read_aloud: |
      Rain blows through the floodlights. Beyond the wire, containers stand five high, and between two of them is a cage
      meant for whisky. Somebody inside it is counting the crates aloud, to keep warm.
  teo-talks:
    title: Teo talks
    text: Teo stays at the Mission, and will give the Marigold's codes to whoever goes to sink her. This is a good place to stop.
    read_aloud: |
      Teo holds the soup without drinking it. "Rifles," he says. "But that is not why they locked me up. I said that the
      old man would never have stood for it, and that his girl would not either. And Mr. Harrow said: what girl?"

      Across the room, Wren has dropped a spoon.
  teo-lost:
    title: Teo does not make it
    text: >-
      The runner did their part, so Wren pays. Teo is moved to the Marigold's chain locker, where the crew can still find
      him on the last evening. This is a good place to stop.
    read_aloud: |
      All that you have of him is the tally book. Forty crates are ticked off in pencil. Inside the cover he has written
      "Ask W. about her father", and then tried to rub it out.
  rio:
    title: "The second evening: Rio"
    text: |
      The manifest is the big job. Beside it are two offers, of which the crew can take only one: Wren's buys three days,
      and Odile's pays 7,000eb. Wren can get the others to Rio overnight, as deckhands on a cargo plane.

      Two packets start to run. Kestrel's bribe leaves the depot at ten past midnight and every six hours, and a runner who
      taps it and cracks it has the Marigold's codes. Wren writes to Dakar at two each night, and Magpie will be waiting on
      the Night City grid. A runner who is there too can see her, fight her, or trace her home.
    read_aloud: |
      Wren has a picture from Dakar on a cracked screen: two thousand people sitting down in front of a gate. "That is Awa,
      with the umbrella. She thinks that if they are peaceful, nothing can happen to them." She turns it face down. "I need
      it on paper, what is in those crates. The paper is in Rio."
  the-cable:
    title: "In the flesh: the cable at pier nine"
    text: |
      The fort's gates report to a hut at the end of the pier, and if their cable is cut they fall back on a code that is
      taped to the hut's wall. The cable runs under the pier, above a rising tide. It takes a swimmer or a boat, and a
      Basic Tech roll of 15. Somebody else must get the watchman away from his football for a minute.

      Play this before the run, and then answer the question. With a yes, the runner who accepted the job has the gate codes.
      With a no, the fort is hardened.
    read_aloud: |
      Under pier nine the water is black and warm, and slaps at the piles. Overhead, boots go by in step. A cable as thick as
      a wrist runs along the beam, and the tide is a hand's breadth below it.
  the-manifest:
    title: It is not enough
    text: The third evening opens in two days. If the crew has not yet chosen between Wren and Odile, they do it now. Then stop.
    read_aloud: |
      Wren sends the manifest to three newsrooms. Two do not answer. The third sends back a price list for advertising.

      "Well," she says at last. "I did hope that it would be enough to be right." She turns to the last page, where the
      accounts are said to be kept somewhere else. "What do you know about vaults?"
  magpie:
    title: Magpie has read the mail
    text: |
      Magpie now knows who Wren is and where she sleeps. Being Magpie, she has written to the crew before telling Harrow.
      They have four days to erase her dossier. Play her as a delighted fan who would watch them drown to see how they swim.
    read_aloud: |
      Every screen that you own lights up at once. A black and white bird walks across each in turn, looks at you sideways,
      and drops something shiny. It is a photograph of the Mission's front door, taken this morning.
  the-mission-door:
    title: "In the flesh: the Mission's door"
    text: |
      Harrow has the dossier. Six men come at supper time, with shotguns and a ram. Wren needs five rounds to pack her papers
      and reach the roof. There is one door, one kitchen hatch, a vat of hot soup, and a dozen old sailors who would love to
      be asked. A runner in the Traffic Office can raise the harbour bridge, and keep the second car away.
    read_aloud: |
      The cat leaves first. Then two cars stop outside, and nobody slams a door. Somebody knocks, politely, with something
      that weighs about twenty kilos.
  wren-hurt:
    title: They got in
    text: >-
      Wren escapes with a bullet in her shoulder, and without her notebook. From it Harrow learns that she has thought of the
      sea valves, so the Marigold is hardened. Her jobs still come, from a clinic's back room.
  the-vault:
    title: "The third evening: the vault and the will"
    text: |
      There may not be time for everything. The vault earns codes for the last night. The will opens the best ending, and
      Magpie goes for it in two days. Her dossier, if it still exists, brings gunmen. Let the players put them in order.

      In the flesh: the vault is a truck, which parks behind Kestrel's pyramid at three and plugs in. It has a driver and two
      guards. If the others can keep it from unplugging, by a blocked alley, a flat tyre or a very long argument, extend the
      pop-up by 30 seconds for each thing that works.
    read_aloud: |
      "It is not on any map, because most of the time it is not anywhere," says Wren. "At three in the morning it is in Rio,
      for as long as it takes to boil half an egg." She hesitates. "And there is another thing, in orbit. It is personal."
  the-auction:
    title: "In the flesh: the big wheel"
    text: |
      Magpie has a copy of the will, and Harrow has bid 20,000eb. She meets the crew in a car of the big wheel on the
      boardwalk, and they have one turn of it. She is nineteen, has a cold, and does not need money. She will take a secret
      that she does not know, a dare, or a really good lie. The chip is in her mitten, and Harrow's man is in the next car.

      If Harrow gets it, he hardens the share registry. The original is still in orbit.
    read_aloud: |
      The car swings out over the water. The girl in the corner is mostly scarf. "I thought you would be taller," she says,
      to all of you. "Go on, then. We have eleven minutes, and he only offered money."
  the-daughter:
    title: Wren tells the truth
    text: >-
      She asks each of them whether she should claim the company, and she listens. Remember what they say, and give it back to
      them in the ending.
    read_aloud: |
      She does not open it. "I met him once. I was nine, and he asked what seven eights were. Then nothing for twenty years,
      and then a watch." She pushes the chip a little way off. "Eleven thousand people work for Kestrel, and every one of
      them has signed something like what I signed. If I take it, it is me that they are signing for. Would you?"
  harrow:
    title: Kestrel remembers
    text: |
      Kestrel has noticed one runner often enough to act. Within the hour it hardens its forts, and it has changed its codes,
      so stolen keys are void. At a heat of 8 it sends a Hellhound. Heat is held against each runner, and cools by one in two
      days, so a crew can lie low or send somebody else.
    read_aloud: A courier brings a basket of pears, each in its own paper. The card has a hawk on it, and the right name.
  traced:
    title: "In the flesh: the stairs"
    text: |
      Kestrel's trace has found where {runner} jacks in. Three collectors arrive within ten minutes, with clubs and one
      pistol. They want the deck, and would rather not kill. It takes four rounds to unplug, pack and get down the fire escape.
    read_aloud: Four floors down, the street door opens without anyone having buzzed. The lift is broken. You can hear them find that out.
  caught-at-home:
    title: They got up the stairs
    text: The collectors take 1,000eb, or what there is, and leave a receipt. The deck survives under the mattress.
  the-last-night:
    title: "The last evening: the tide"
    text: |
      The crew can sink the cargo, put Wren's claim in the register if they have the will, or take Harrow's money. Each job
      has one night's window. If one of Wren's fails, there may be time for another. Let them shop first: these forts can kill.

      In the flesh: the ship has a scene of its own. For the claim, Wren must be in the registry's lobby in London at nine,
      alive, past a doorman, two lawyers and a sniper. For Harrow, somebody has to keep her talking at the Mission until four.

      When nothing is left to try, fire the trigger "The Marigold sails".
    read_aloud: |
      Wren has put two things on the table: a tide table, and her cardigan, folded. "That is all the money, and all the
      time," she says. Just then, all your phones buzz together. The message is beautifully spelt.
  pier-nine:
    title: "In the flesh: nine men aboard"
    text: |
      Once the valves open, the Marigold settles in ten minutes. Six sailors are asleep forward, the mate is on the bridge, and
      two of Harrow's riflemen sit on the crates. If Teo was lost, he is in the chain locker. A fire alarm would clear the
      sailors, and would also tell the riflemen that tonight is the night. Keep count of who gets off, for the ending.
    read_aloud: She is bigger than you thought, and rustier. One porthole is lit, and somebody behind it is practising the accordion.

endings:
  low-water:
    title: Low water
    text: >-
      The strike is won, and Harrow keeps his chair. Name anyone who did not get off the ship. Kestrel's heat stays, and there
      will be other ships, so this is the ending from which to play on.
    read_aloud: |
      She goes down without any fuss, like a cow in a field. At low tide the hatches burst, and by breakfast every child in
      the port has seen what a seed drill looks like.

      In Dakar the gate opens on the fifty-first day. A parcel comes for you, with no note. It is an umbrella.
  the-hawks-daughter:
    title: The hawk's daughter
    text: >-
      Harrow leaves with a pension and a list of names. The crew has a friend who owns a corporation. Ask each player how long
      they think that she will stay one.
    read_aloud: |
      At a quarter past nine the register closes, and every door in the building asks who she is and then apologises. Harrow
      holds the chair for her himself. Her first order turns a ship around. Her second corrects the minutes.

      A month later you see her on the news, in a very good coat. The hawk is back on the pocket. It is a little smaller.
  on-the-payroll:
    title: On the payroll
    text: >-
      Harrow keeps every promise. Wren is alive, has nothing left to lose, and knows how each of them works. Magpie, who has
      standards, offers her a discount.
    read_aloud: |
      The money arrives before you have unplugged. The news from Dakar comes nine days later, after the sport, and takes
      eleven seconds.

      At the Mission, somebody else is sitting at the last table. Every month, on the first, there is a basket of pears.
  the-ship-sails:
    title: The ship sails
    text: >-
      The crossing takes nine days, and Wren means to be in Dakar first. If the players will not leave it there, you have the
      next adventure.
    read_aloud: |
      The Marigold leaves on the evening tide, with a tug ahead and gulls behind. Wren watches it on a harbour camera until
      there is only water, and then pays you what she owes, to the cent.

      "Awa will be at the front," she says, buttoning her cardigan. "Somebody ought to tell her to stand further back."
