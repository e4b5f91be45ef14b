pack:
  about: Ninety-six miners on Mars are worth more dead, and the crew must steal them a ship from Earth.
  evenings: 1
name: Three Minutes Late
rules: d20

synopsis: >
  Kestrel Freight's pit on Mars is worked out. Ninety-six miners are still alive in it, and each is insured for more than
  the fare home, so Kestrel means to turn off the air. Odile Marsh, a claims clerk, has been handed their death
  certificates a week early. She hires the crew to steal the certificates, to forge an order that fuels the pit's ore
  ferry, and at last to cross to Mars and open its launch clamps. After the second job Kestrel comes for Odile, and the
  crew must get her out in the flesh. The launch decides whether the miners live. Odile's fate decides whether anyone
  on Earth will admit it.

flows:
  pit-orders:
    title: Orders for the ferry pad
    source: kestrel-rio
    target: ferry-pad
    schedule: {cron: "5,35 * * * *"}
    stopped: true
    look: a black-edged envelope
    lock: 2
    payload: {name: Standing order, text: "Ferry PATIENCE: do not fuel. Hold all personnel below.", value: 500}

jobs:
  certificates:
    title: Signed in advance
    patron: Odile Marsh
    text: >
      I stamp death claims for Meridian Mutual. Yesterday I was given ninety-six, and they are all dated next week. When I
      asked about it, my pass stopped working. Please get me a copy, quietly, or somebody will correct the date.
    goal: {deliver: death-certificates, from: meridian, without: alarm}
    pays: 1500
    advance: 300
    within: 2d
  countermand:
    title: A change of orders
    patron: Odile Marsh
    text: >
      There is an ore ferry at the pit, with dry tanks. Twice an hour Rio tells the pad to keep them dry, and the pad does
      whatever the latest envelope says. Here is the form. Make it say to fuel her, and make it convincing.
    goal: {forge: pit-orders, without: alarm}
    files: [{name: Standing order, text: "Ferry PATIENCE: do not fuel. Hold all personnel below."}]
    pays: 3000
    within: 2d
    open: false
  clamps:
    title: Let go
    patron: Bram Okonkwo, shift boss
    text: >
      This is Tharsis. The ferry is bolted to the pad, and the bolts answer only to the Net. We can reach Earth if we
      leave in the half hour after five in the morning. Say yes and we will board. The hold has air for one day on
      the ground. And go softly, because the alarm welds the bolts shut.
    goal: {work: launch-clamps, in: ferry-pad, without: alarm, window: {cron: "0 5 * * *", lasts: 30m}}
    pays: 9600
    within: 1d
    open: false
    notes: The pay is a hundred from each miner.

notes:
  laundromat:
    title: The clerk in the laundromat
    text: >
      Odile is fifty-eight, has never broken a rule, and is paying out of her pension. Meridian is in Night City, so this
      run needs no scam. Let it teach the checks. Its remotes can help anyone who would rather walk in by the door.
      The evening has three runs and one fight in the flesh. Jump the clock whenever the crew is only waiting.
    read_aloud: >
      She has chosen a laundromat, and has brought washing so as not to look suspicious. "I have done nineteen years of
      death claims," she says, folding a towel, "and there is one thing that they all had in common. The person had died."
  same-cause:
    title: Ninety-six of the same
    text: >
      The next job is done on a packet, in the open Net. The runner makes a forgery from Odile's form at home, waits on the
      envelope's route, and swaps it in. It leaves Rio at five past and at twenty-five to the hour. A finer forgery is harder
      to make, and likelier to be believed. They learn whether it was when it reaches Mars, three minutes later.
    read_aloud: >
      Ninety-six names, one doctor, and one cause: failure of the air plant. Odile reads every one. Then she takes a
      portable typewriter out of the laundry bag. "Kestrel's forms," she says, "are very easy to do."
  shredded:
    title: Only her word for it
    text: >
      The crew has no proof, and Kestrel has put a better lock on its orders. The next job is done on a packet, in the
      open Net. The runner makes a forgery from Odile's form at home, waits on the envelope's route, and swaps it in.
      They learn whether it was believed when it reaches Mars, three minutes later.
    read_aloud: >
      By morning Meridian has never heard of any certificates. Odile shuts her eyes and recites all ninety-six names, in
      the order in which she stamped them. "Never mind proving it," she says. "Let us stop it."
  fuelled:
    title: The pumps start
    read_aloud: >
      The envelope climbs to LongSat and is gone. Three minutes out, three minutes back. Nobody speaks. Then comes the
      receipt, and under it a line that no machine wrote: WHO IS THIS? DON'T STOP.
  by-hand:
    title: Buckets
    text: Kestrel now expects trouble at the pad, and has hardened it.
    read_aloud: >
      The pad never obeys the order, but Rio sends angry questions about it, and the miners can read. They fuel the ferry
      themselves, by night, with a hand pump. It costs four of them their fingers.
  grey-men:
    title: They come for Odile
    text: >
      Kestrel has asked who types like that. Four guards and a driver arrive at her flat, on the ninth floor, with orders
      to take her alive. Play it in six-second rounds. A runner who is logged off takes a full round to locate or
      control a remote: settle the lift at DC 12, the stair doors at DC 15 and the guards' van at DC 18. She will not
      leave without her cat. Then answer the question.
    read_aloud: >
      Odile rings, and whispers. "There are some gentlemen in the corridor who say that they have come about the
      gas. The building does not have gas."
  long-line:
    title: The long line
    text: >
      The way to Mars runs through WorldSat, LongSat and MarsSat. Each LDL is a scam that can fail, so this is the time
      to pay for the call. The crossing takes three minutes, and the clamps count only from 05:00 to 05:30, so have the
      runner set out a little before five. A runner who is thrown off can try again while the window lasts,
      but an alarm ends it. During each crossing, have another player say what one miner is bringing home.
    read_aloud: >
      The voice is three minutes old, and very calm. "We have taken out the ore racks and put in mattresses. I am told
      that you are criminals. I cannot tell you how glad we were to hear it."

endings:
  homeward:
    title: Ninety-six passengers
    text: >
      Odile testifies, and Meridian turns on Kestrel to save itself. The crew has ninety-six friends who know explosives.
      Whoever signed the order is named in the Kestrel vault, on Luna.
    read_aloud: >
      On Earth you see it three minutes late: a white spark, climbing out of the dust. Seven months on, a small woman
      waits at the foot of the ramp with a stack of certificates. As each miner gives a name, she finds it and stamps it VOID.
  ghost-ship:
    title: The ghost ship
    text: >
      With no witness the claims are paid, and the miners are dead in law. They will need new names. Odile is held at
      Kestrel's launch control in Rio, and is booked on the next ship out.
    read_aloud: >
      The ferry lifts, and the news says that there were no survivors. Ninety-six dead people are falling towards Earth,
      playing cards. They keep asking for the lady who typed the order, and you have not yet decided what to tell them.
  mothballed:
    title: The date was right
    text: >
      Kestrel collects. The last message names a sealed gallery with its own air, where a dozen might last a month.
      Airlock four, at the Tharsis pit, leads to it.
    read_aloud: >
      The half hour ends. For three more minutes you can hear them singing in the hold, because the news has not reached
      you yet. Then the shift boss says, "Well. Thank you for trying," and somebody turns off the radio to save power.

triggers:
  odile-calls:
    when: {event: job_offered, job: certificates}
    do: note laundromat
  proof-in-hand:
    when: {event: job_done, job: certificates}
    do: [note same-cause, flow start pit-orders, job open countermand]
  proof-lost:
    when: {event: job_failed, job: certificates}
    do: [job withdraw certificates, note shredded, system kestrel-rio guard, flow start pit-orders, job open countermand]
  order-obeyed:
    when: {event: job_done, job: countermand}
    do: [note fuelled, flag set ferry-fuelled]
  order-queried:
    when: {event: job_failed, job: countermand}
    do: [job withdraw countermand, note by-hand, system ferry-pad harden, flag set ferry-fuelled]
  kestrel-comes:
    when: {flag: ferry-fuelled}
    do: [flow stop pit-orders, note grey-men]
  the-ninth-floor:
    when: {flag: ferry-fuelled}
    question: Did the crew get Odile away from Kestrel's guards?
    do: [flag set odile-safe, note long-line, job open clamps]
    else: [note long-line, job open clamps]
  lift-off:
    when: {event: job_done, job: clamps}
    if: {flag: odile-safe}
    do: ending homeward
  lift-off-unwitnessed:
    when: {event: job_done, job: clamps}
    unless: {flag: odile-safe}
    do: ending ghost-ship
  window-closes:
    when: {event: job_failed, job: clamps}
    do: [job withdraw clamps, ending mothballed]
