triggers:
  # The clocks. They all start when the first job comes on offer.
  opening:
    title: Wren's offer
    when: {event: job_offered, job: paper-trail}
    do: [note the-mission, note how-to-run]
  day-four:
    title: The second evening, at the latest
    when: {event: job_offered, job: paper-trail}
    after: 4d
    do: flag set evening-two
  day-seven:
    title: The third evening, at the latest
    when: {event: job_offered, job: paper-trail}
    after: 7d
    do: flag set evening-three
  day-ten:
    title: The last evening, at the latest
    when: {event: job_offered, job: paper-trail}
    after: 10d
    do: flag set evening-four
  the-tide:
    title: The Marigold sails
    when: {event: job_offered, job: paper-trail}
    unless: {flag: over}
    after: 14d
    do: [flag set over, ending the-ship-sails]

  # The first evening.
  two-ways-on:
    title: Wren reads the schedule
    when: {event: job_done, job: paper-trail}
    do: note two-ways-on
  auditors:
    title: London sends auditors
    when: {event: job_done, job: short-pay}
    do:
      - "system seamens-mission post as Harbour News: Kestrel's branch manager has been escorted from his desk. He says that the figures are not his."
      - "runner {runner} mail from Wren: The auditors had every code written on one sheet, and I know who empties the bins. These are the depot's."
      - runner {runner} give key bonded-depot
      - heat kestrel-freight {runner} -2
  the-depot:
    title: The crew scouts the depot
    when: {event: job_accepted, job: bay-three}
    do: note the-depot
  the-van:
    title: Getting Teo out
    when: {event: remote, system: bonded-depot, remote: bond-cage}
    question: The cage is open. Did the crew get Teo across the yard and into the van?
    chance: 70%
    do: [flag set witness, note teo-talks]
    else: [note teo-lost, "heat kestrel-freight {runner} +1"]
  on-to-rio:
    title: The first evening ends
    when: {event: job_done, job: bay-three}
    after: 12h
    do: flag set evening-two

  # The second evening.
  rio:
    title: The second evening begins
    when: {flag: evening-two}
    do:
      - note rio
      - flow start wrens-letters
      - flow start sweetener
      - "system seamens-mission post as Harbour News: Dakar's dockers are in the sixth week of their strike. Kestrel promises them a gift of farm machinery."
  the-cable:
    title: The cable at pier nine
    when: {event: job_accepted, job: forty-crates}
    do: note the-cable
  cable-cut:
    title: Cutting the cable
    when: {event: job_accepted, job: forty-crates}
    question: Did the crew cut the alarm cable and get the codes from the hut at pier nine, unseen?
    chance: 75%
    do: runner {runner} give key kestrel-rio
    else: system kestrel-rio harden
  time-over-money:
    title: They choose time
    when: {event: job_accepted, job: honest-inspector}
    do: job withdraw lost-in-the-post
  money-over-time:
    title: They choose money
    when: {event: job_accepted, job: lost-in-the-post}
    do:
      - job withdraw honest-inspector
      - "runner {runner} mail from Wren: I hear that you are working for Odile this week. I understand. Everybody has rent."
  lemos:
    title: Inspector Lemos takes her time
    when: {event: job_done, job: honest-inspector}
    unless: {flag: over}
    do:
      - trigger delay the-tide 3d
      - "system seamens-mission post as Harbour News: The Marigold is held for three days. An inspector has asked why a seed drill needs a sling."
  the-manifest:
    title: Wren reads the manifest
    when: {event: job_done, job: forty-crates}
    do: note the-manifest
  on-to-the-vault:
    title: The second evening ends
    when: {event: job_done, job: forty-crates}
    after: 2d
    do: flag set evening-three

  # Magpie.
  magpie-listens:
    title: Magpie waits for Wren's letter
    when: {cron: "58 1 * * *"}
    if: {flag: evening-two}
    unless: [{flag: wren-overheard}, {flag: over}]
    repeat: true
    do: errand magpie night-city packet:wrens-letters
  magpie-hears:
    title: Magpie taps Wren's letter
    when: {event: packet_touched, flow: wrens-letters, runner: magpie}
    do: [flag set wren-overheard, note magpie]
  magpie-bows:
    title: Magpie keeps her word
    when: {event: file_erased, system: magpies-nest, file: dossier}
    do:
      - flag set dossier-gone
      - "runner {runner} mail from Magpie: Oh, well done. I shall tell Harrow that you are four men in Helsinki."
  the-knock:
    title: Harrow's men set out for the Mission
    when: {flag: wren-overheard}
    unless: [{flag: dossier-gone}, {flag: over}]
    after: 4d
    do: [note the-mission-door, job withdraw one-for-sorrow]
  the-mission-door:
    title: Holding the Mission's door
    when: {event: note_due, data: {note: the-mission-door}}
    question: Did the crew hold the Mission's door until Wren was away over the roofs?
    chance: 70%
    do: "system seamens-mission post as Wren: I am all right, and so is the cat. Same work, new address."
    else: [note wren-hurt, system marigold harden]
  magpie-races:
    title: Magpie goes for the will
    when: {flag: evening-three}
    unless: [{flag: will-found}, {flag: over}]
    after: 2d
    do: errand magpie palace-archive file:last-will
  magpie-wins:
    title: Magpie has the will
    when: {event: file_copied, system: palace-archive, file: last-will, runner: magpie}
    unless: {flag: will-found}
    do:
      - note the-auction
      - "system seamens-mission post as Magpie: Found, in orbit, one last will and testament. Offers in person, on the big wheel, at midnight."
  the-auction:
    title: Bargaining with Magpie
    when: {event: note_due, data: {note: the-auction}}
    unless: {flag: will-found}
    question: Did the crew come off the big wheel with the will?
    chance: 70%
    do: [flag set will-found, job withdraw last-will]
    else: system share-registry harden

  # The third evening.
  the-vault:
    title: The third evening begins
    when: {flag: evening-three}
    do: [note the-vault, job withdraw paper-trail, job withdraw short-pay, job withdraw bay-three]
  the-books:
    title: The books buy two sets of codes
    when: {event: job_done, job: ninety-seconds}
    do:
      - "runner {runner} mail from Wren: I read page twelve to Kestrel's treasurer over the phone. He cried, and then he gave me these. Use them before they are changed."
      - runner {runner} give key marigold
      - runner {runner} give key share-registry
  will-delivered:
    title: Wren gets the will
    when: {event: job_done, job: last-will}
    do: flag set will-found
  the-truth:
    title: Wren tells the truth
    when: {flag: will-found}
    do: note the-daughter
  on-to-the-tide:
    title: The third evening ends
    when: {event: job_done, job: ninety-seconds}
    after: 2d
    do: flag set evening-four

  # Kestrel remembers. Its heat also changes its codes, hardens its forts and sends hunters, as any owner's does.
  harrow-writes:
    title: Harrow learns a name
    when: {heat: 4, owner: kestrel-freight, npc: false}
    do:
      - note harrow
      - "runner {runner} mail from Director Harrow: Dear {runner}, we have not been introduced, but I have been reading about you. I do hope that this is the last I hear. Yours, Harrow."
  traced:
    title: A trace finds a runner's door
    when: {event: trace_ended, owner: kestrel-freight, npc: false, data: {outcome: found}}
    do: note traced
  the-stairs:
    title: Holding the stairs
    when: {event: trace_ended, owner: kestrel-freight, npc: false, data: {outcome: found}}
    question: Did the crew hold the stairs until {runner} was out with the deck?
    chance: 70%
    do: "system seamens-mission post as Harbour News: Three debt collectors fell down the same staircase last night."
    else: [note caught-at-home, "runner {runner} pay -1000"]

  # The last evening.
  the-last-night:
    title: The last evening begins
    when: {flag: evening-four}
    do:
      - note the-last-night
      - job withdraw forty-crates
      - job withdraw honest-inspector
      - job withdraw lost-in-the-post
      - flow stop wrens-letters
      - "system seamens-mission post as Harbour News: The Marigold has taken on fuel at pier nine, and her crew's leave is stopped."
  teo-draws-a-map:
    title: Teo repays the crew
    when: {event: job_accepted, job: dead-in-the-water}
    if: {flag: witness}
    do:
      - "runner {runner} mail from Teo: I loaded that ship for six years, and the mate has never changed his codes. The valves are aft, past the second gate."
      - runner {runner} give key marigold
  pier-nine:
    title: The crew goes to pier nine
    when: {event: job_accepted, job: dead-in-the-water}
    do: note pier-nine
  sold-out:
    title: Wren hears of Harrow's offer
    when: {event: job_accepted, job: harrows-offer}
    do:
      - job withdraw dead-in-the-water
      - job withdraw the-heir
      - "system seamens-mission post as Wren: He sent me a copy of the receipt. There is no more work here."
  scuttled:
    title: The Marigold goes down
    when: {event: job_done, job: dead-in-the-water}
    unless: {flag: over}
    do: [flag set over, trigger cancel the-tide, ending low-water]
  crowned:
    title: Wren inherits
    when: {event: job_done, job: the-heir}
    unless: {flag: over}
    do: [flag set over, trigger cancel the-tide, ending the-hawks-daughter]
  bought:
    title: Harrow pays
    when: {event: job_done, job: harrows-offer}
    unless: {flag: over}
    do: [flag set over, trigger cancel the-tide, "heat kestrel-freight {runner} 0", ending on-the-payroll]
  last-orders:
    title: The last jobs are withdrawn
    when: {flag: over}
    do: [job withdraw dead-in-the-water, job withdraw the-heir, job withdraw harrows-offer, flow stop sweetener]
