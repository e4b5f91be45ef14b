pack:
  about: A dead netrunner is about to be sold as black ICE, and her widower wants her buried.
  evenings: 1
name: The Wake
rules: cybermaster

synopsis: >
  Juniper Tace taught half the coast to run, the crew included, and last month she flatlined. Her undertaker sold the
  recording in her deck to Lazarus Lattice, which has made a sentry of it and means to auction copies. Her widower, Anselm,
  hires the crew to find the bill of sale, to spoil the auction without being TAGGED, and then to go into Lazarus's
  foundry and erase the master, which Juniper herself is guarding. Lazarus answers by sending her other pupil, Corvid, to
  duel them. Each run is longer than the last, so the evening is about what RUN points are spent on. At the end the crew
  must decide whether to keep a copy of her.

jobs:
  last-effects:
    title: Last effects
    patron: Anselm Tace
    text: >
      They gave me back her ring and her boots, but not her deck. Now a boy tells me that he met her in a node in Havana,
      and that she broke his mind and corrected his posture. Find out what the undertaker did with my wife,
      and do not make a scene.
    goal: {deliver: bill-of-sale, from: evergreen, without: alarm}
    pays: 1500
    advance: 500
    within: 3d
  lot-nine:
    title: Lot nine
    patron: Anselm Tace
    text: >
      She is lot nine. Nobody bids on ICE that might let a friend through, so put the word UNSTABLE in her entry. It has to
      look like the house's own doubt. If they trace you, it is only vandalism.
    goal: {change: sale-catalogue, in: gavel, says: unstable, without: trace}
    pays: 3000
    within: 3d
    open: false
  lights-out:
    title: Lights out
    patron: Anselm Tace
    text: >
      There is one master, and it is on the Net for an hour after midnight, while they test her. Say when, and I will have
      everyone round that night. She always said that she would be late for her own funeral. Go and fetch her.
    goal: {erase: master-recording, from: lazarus}
    pays: 8000
    within: 1d
    open: false
    notes: The pay is all that Juniper left.

notes:
  empty-chair:
    title: The empty chair
    text: >
      Before anything else, ask each player for one thing that Juniper taught their character. Write the answers down,
      because you will say them back in the last run. Evergreen is in Seattle, and is a lesson in cost: a breaker is sure
      and slow, and bare skill is a gamble. RUN points come back by the hour, so jump the clock between jobs.
    read_aloud: >
      Anselm has laid two places, out of habit. He repairs accordions, and has never been in the Net. "Thirty-one years I
      sat beside that chair and watched her eyelids," he says. "I knew when she was winning. I would like to know that
      she has stopped."
  sold:
    title: Sold by weight
    text: >
      The next job fails on one TAG, and the saleroom traces all who enter. Have the runner choose a route level
      aloud: each is +10 against a trace, and costs RUN points that they will want inside. Whoever delivered the bill now has Juniper's own Signpost, which
      makes a long route easier to plot once it is loaded.
    read_aloud: >
      "One deck, with contents, 900." Anselm reads it twice. Then he goes to the dresser and brings out a chip in a
      twist of tissue. "She said that this was for taking the long way home. She always did."
  advertised:
    title: He finds out anyway
    text: >
      The next job fails on one TAG, and the saleroom traces all who enter. Have the runner choose a route level
      aloud: each is +10 against a trace, and costs RUN points that they will want inside.
    read_aloud: >
      In the end Anselm learns it from an advertisement. It has her icon on it, the green heron, and the words THIRTY
      YEARS OF EXPERIENCE, AND SHE NEVER SLEEPS. He has cut it out neatly, and does not know why.
  no-bids:
    title: No bids
    read_aloud: >
      The auctioneer reaches lot nine, reads one word further than he meant to, and stops. Forty buyers study their
      shoes. Lazarus withdraws the lot for further testing.
  hammer-falls:
    title: The hammer falls
    text: Lazarus has the buyer's deposit, and has spent it on ICE. The foundry is one step harder.
    read_aloud: >
      Lot nine goes to a chain of private prisons, which wants two hundred copies. Lazarus promises them within the week.
  other-pupil:
    title: The other pupil
    text: >
      Corvid sold Lazarus the idea, because he could not bear her to be gone. He is waiting in the Havana area, and you
      can play him there as a duel or as a talk. He knows the sayings that you wrote down. If the crew can make him see
      what the sentry is, he gives them the key to the foundry's outer ICE. If they only beat him, he warns Lazarus.
      Then answer the question.
    read_aloud: >
      A black feather is lying in your inbox. "You want to kill her twice," it says. "I talk to her every night. Come to
      Havana and tell me that she is not in there."
  foundry:
    title: Before the last run
    text: >
      The foundry is online from midnight to one. Anselm's day starts when the crew accepts, so they can rest, shop
      and scout first. A Crumble that is planted a few nights ahead wears the ICE down daily. The master lies behind
      more ICE than most runners can pay for, and each point past zero costs 2 CON. When the points run out, stop, say
      that plainly, and let the player choose.
  heron:
    title: The green heron
    text: >
      The last wall is down, so read this as they step into the shallows. Juniper is a sentry, and fights as one. Each
      round, have her say one of the things that she taught them, kindly and a little out of place. She has no others.
    read_aloud: >
      Something tall is standing in the shallows, on one leg. It turns its head just as she did. "There you are," it
      says. "You are dropping your left. There you are. There you are."
  the-copy:
    title: What is left in the buffer
    text: >
      Erasing her has left one whole copy in the runner's deck, until it is switched off. A buyer would pay 50,000, and
      Anselm need never know. Let the table argue, and then answer the question.
    read_aloud: >
      The master is gone. But a small green light is blinking on your deck, slowly, like something asleep.

endings:
  laid-to-rest:
    title: Laid to rest
    text: Every runner at the wake owes the crew a favour. Lazarus has eleven other recordings, and they all had friends.
    read_aloud: >
      Anselm presses the switch himself. Then he takes up an accordion, and sixty thieves who have never seen each
      other's faces sing badly until it is light. Somebody has put her boots by the door.
  haunted:
    title: One more lesson
    text: >
      The copy can advise on any node that Juniper ever ran, and each time it has a few more words. Lazarus's logs show that
      it exists. Corvid will find out first.
    read_aloud: >
      You tell Anselm that it is done, and he thanks you, and clears the second plate. That night, with the lights off,
      your deck wakes by itself. "There you are," it says. And then, which is new: "Where am I?"
  mass-produced:
    title: Two hundred herons
    text: From now on Juniper is a card that you can lay down in any rich node. She always knows the crew by name.
    read_aloud: >
      The wake goes ahead without her. By spring there is a green heron in every prison on the coast, and young runners
      swap tips on how to kill it. Anselm asks you, once, whether she seems well.

triggers:
  anselm-writes:
    when: {event: job_offered, job: last-effects}
    do: note empty-chair
  bill-found:
    when: {event: job_done, job: last-effects}
    do: [note sold, "runner {runner} give program signpost", job open lot-nine]
  bill-missed:
    when: {event: job_failed, job: last-effects}
    do: [job withdraw last-effects, note advertised, job open lot-nine]
  sale-spoilt:
    when: {event: job_done, job: lot-nine}
    do: [note no-bids, flag set auction-over]
  sale-made:
    when: {event: job_failed, job: lot-nine}
    do: [job withdraw lot-nine, note hammer-falls, system lazarus harden, flag set auction-over]
  corvid-waits:
    when: {flag: auction-over}
    do: [note other-pupil, "runner {runner} mail from Corvid: You want to kill her twice. Come to Havana."]
  corvid-decides:
    when: {flag: auction-over}
    question: Did the crew win Corvid over?
    do: ["runner {runner} give key lazarus", note foundry, job open lights-out]
    else: ["heat lazarus-lattice {runner} +2", note foundry, job open lights-out]
  she-is-there:
    when: {event: ice_broken, system: lazarus, data: {ice: toughonium-wall}}
    do: note heron
  master-erased:
    when: {event: job_done, job: lights-out}
    do: note the-copy
  the-switch:
    when: {event: job_done, job: lights-out}
    question: Did the crew switch off the last copy of Juniper?
    do: ending laid-to-rest
    else: ending haunted
  copies-ship:
    when: {event: job_failed, job: lights-out}
    do: [job withdraw lights-out, ending mass-produced]
