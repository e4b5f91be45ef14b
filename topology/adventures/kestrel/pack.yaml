# The jobs are in jobs.yaml, what sets them going in triggers.yaml, and the GM's notes and the endings in notes.yaml.
name: Forty Crates
rules: cp2020
start: 2020-06-12 20:00
pack:
  about: A ship full of rifles sails in two weeks, and the clerk who hires you to stop it has not said who she is.
  evenings: 4
  without:
    triggers: [word-gets-round]
    jobs: [seed-drills, drawbridge, timetable, audition]
    runners: [edger, juno]

synopsis: |
  The dockers of Dakar are on strike against Kestrel Freight. In fourteen days the Marigold sails from Rio with forty
  crates of "seed drills", which are rifles for the men who will break it.

  WREN, a shipping clerk who sleeps at the Seamen's Mission, hires the crew to stop her. Wren does not say that she is the
  daughter of Kestrel's dead founder, or that his will leaves her the company. She is not sure that she wants it.

  DIRECTOR HARROW has run Kestrel since the funeral. He is courteous, never threatens twice, and would rather buy people
  than bury them. MAGPIE is the netrunner on his retainer. She is in it for the sport, and she really runs the Net.

  Evening 1, Night City: rob the branch, forge its payroll, and get a witness out of the depot.
  Evening 2, Rio: steal the manifest untraced. Then buy time, or take the money. Magpie taps Wren's mail.
  Evening 3, the vault: ninety seconds for Kestrel's books, a race to orbit for the will, and a visit to Magpie.
  Evening 4, the tide: sink the cargo, crown Wren, or sell her to Harrow. Otherwise the ship sails.

  A failed job never stops the story. Each evening opens when the last one's big job is done, or else on day 4, 7 and 10.
  Those clocks and the sailing are pending triggers, which you can delay or fire. The rest of the party's scenes come to you
  as questions: play each out at the table, and then answer.

flags:
  evening-two: The story has moved to Rio.
  evening-three: The vault and the will are in play.
  evening-four: The last jobs are on offer.
  witness: Teo, the tally clerk, is safe at the Mission.
  wren-overheard: Magpie has read Wren's mail.
  dossier-gone: Magpie's file on the crew is erased.
  will-found: Wren has her father's will.
  over: An ending has been reached.

flows:
  # Magpie taps it, and so can the players. It begins with the second evening.
  wrens-letters:
    title: Wren's letters
    source: seamens-mission
    target: dockers-hall
    schedule: {cron: "0 2 * * *"}
    stopped: true
    look: a small brown bird
    payload:
      name: Letter to Awa
      text: Hold out a little longer. I have found people. I have not told them whose daughter I am, so do not you.
  # A tap gets the Marigold's codes, and is seldom noticed. Only a catch does the job.
  sweetener:
    title: The customs man's bribe
    source: bonded-depot
    target: rio-customs
    schedule: {cron: "10 */6 * * *"}
    stopped: true
    look: a gift-wrapped bottle
    lock: 3
    payload:
      name: Bearer draft
      value: 3000
      text: For Inspector Braga, with thanks. The Marigold's gate codes are enclosed, so that he can sign her log from home.
      tells: {addresses: [marigold], schedules: [marigold], keys: [marigold]}
