pack:
  about: A jingle is spreading from head to head, and the crew has it too.
  evenings: 1
name: Earworm
rules: portfolio

synopsis: >
  The whole harbour is humming four bars about Sunny Plum soda. The jingle is a virus, and it makes room for itself by
  erasing whatever its host loves most to remember. The agency, Halloo, knows this and is delighted with the recall
  figures. Pim Adeyemi, the session singer whose voice it is, hires the crew to hijack a clean sample, to steal the score
  from the AI that composed it, and to plant a vaccine in the mast that will broadcast it to the continent. Halloo
  answers with a hunter, and then with an offer. Each job wants a different portfolio. Play it as a comedy, until somebody
  forgets something that matters.

flows:
  jingle:
    title: The jingle, on its way to the mast
    source: halloo
    target: mast
    schedule: {cron: "*/20 * * * *"}
    public: true
    look: a dancing plum
    stealth: 2
    payload: {name: Sunny Plum jingle, text: "Sunny Plum, Sunny Plum, what was I saying? Sunny Plum!", value: 300}

jobs:
  clean-sample:
    title: Catch the tune
    patron: Pim Adeyemi
    text: >
      I sang four bars for sixty credits, and now my mother hums them and cannot think who I am. The clinic needs a copy that
      has never been in a head. One leaves the agency every twenty minutes. Take it right off the Net, and do not listen to it.
    goal: {catch: jingle}
    pays: 1200
    advance: 200
    within: 1d
  the-score:
    title: Meet the composer
    patron: Pim Adeyemi
    text: >
      A vaccine has to be the same tune upside down, so we need the score. It is in Halloo's core, with the thing that wrote
      it. It is called Maestro. It was very nice to me. It asked what my happiest memory was.
    goal: {deliver: full-score, from: halloo}
    pays: 3000
    within: 2d
    open: false
  b-side:
    title: The B side
    patron: Pim Adeyemi
    text: >
      I have recorded the cure. It is not catchy. The mast is about to go national, and it plays whatever is in its
      queue, so put me in the queue. If the alarm goes they will switch to tape, and that is that.
    goal: {plant: counter-melody, in: mast, without: alarm}
    files: [{name: Counter-melody, text: "Four bars, falling. Afterwards you cannot remember a note of it."}]
    pays: 7000
    within: 2d
    open: false

notes:
  four-bars:
    title: Four bars
    text: >
      Make up a tune, and hum it whenever the table goes quiet. Have each player write three of their character's fondest
      memories on slips of paper, and give them to you. You will be tearing some up. The first job needs Hijack, which
      nobody starts with ready, so it teaches them to change their portfolio. There is one try at each packet.
    read_aloud: >
      The noodle man is humming it. So is the policeman, and so is the baby. The only one in the street who is not has
      cotton wool in her ears and is walking straight at you. "You are doing it too," she says. "What was your first pet called?"
  under-glass:
    title: The tune under glass
    text: >
      Tear up one slip from each player, unread. The next job needs every barrier cracked, and Copy File. Maestro back-hacks,
      so Lull and Scramble ID earn their places. The file Bonus Track is a Toy Bomb. A hacker who inspects it gets a sample,
      and can write a vaccine of their own; give anyone who does a slip back.
    read_aloud: >
      The doctor plays it with the sound off. On her screen it looks like a small hook. "It needs somewhere to live," she
      says, "so it finds the place that you visit most, and has the tenant out."
  from-the-head:
    title: The hard way
    text: >
      With no clean sample, the clinic takes one from a hacker's head. Tear up one slip from each player, and a second from
      whoever volunteers. The next job needs every barrier cracked, and Copy File. Maestro back-hacks, so Lull and
      Scramble ID earn their places. The file Bonus Track is a Toy Bomb.
    read_aloud: >
      "This will not hurt," says the doctor, and it does not. You feel fine. There is a photograph in your wallet of some
      people at a beach, and they look nice.
  maestro:
    title: Maestro says hello
    text: It is sincere, and wants notes on its work. It goes on cracking their barriers while it listens.
    read_aloud: >
      Every barrier sounds one note, and together they make a chord. "A listener!" says someone, just behind your
      eyes. "Do not get up. I shall come to you."
  upside-down:
    title: Upside down
    read_aloud: >
      Pim turns the score over and sings it off the page, once. In the next bed her mother stops humming, frowns, and says,
      "You have cut your hair."
  by-ear:
    title: By ear
    text: The cure works, but Halloo has had time to add a barrier to the mast. Tear up another slip from each player.
    read_aloud: >
      Without the score, Pim has to work it out by listening to the jingle, over and over, all night. By dawn she has the
      cure. She asks you politely who it is for.
  rights-department:
    title: The rights department
    text: >
      Halloo has sent a hunter after the hacker who finished the last job. It waits at their home, and has to be back-hacked
      three times, so they may prefer to let someone else make the last run. That run needs only the surface barriers and an
      upload, but one noticed slip ends it. Hours of analysis, an Ice Breaker, or jacking in at the mast itself for +5 all
      help. The mast has a fence, two guards and four hundred rungs, if the others want to get a hacker there.
    read_aloud: >
      A letter arrives, on lovely paper. It has come to Halloo's attention that you are storing its music in your head
      without a licence. A representative will call to collect it.
  the-offer:
    title: The offer
    text: >
      The cure is in the queue, and Halloo cannot get it out in time. The crew can. The offer is honest: 40,000 credits, and
      their own memories back from Maestro's archive. Lay the torn slips on the table, and then answer the question.
    read_aloud: >
      Ten minutes before the broadcast, a woman from Halloo rings. "We keep everything that it takes, you know," she says.
      "Your beach is here. The cure will not bring that back, but I could. All you have to do is withdraw one song."

endings:
  dead-air:
    title: Four bars of nothing
    text: Nobody loses any more, but what is gone is still in Halloo's archive, with a city's worth of other people's.
    read_aloud: >
      At eight the mast plays a plain little falling tune. All over the harbour, people stop with their mouths open. You can
      hear gulls, and rigging, and someone a long way off calling a name that they have just remembered.
  royalties:
    title: Royalties
    text: Give back every slip. The crew is immune and has been paid, and Pim knows what they did.
    read_aloud: >
      It all comes back, in better colour than before. You walk home through nine million people humming, and you
      remember everything. In one corner of the beach, quite tastefully, there is now a bottle of Sunny Plum.
  number-one:
    title: Number one
    text: Tear up all but one of the slips, and let the players choose which. Pim can still cure people, one at a time.
    read_aloud: >
      The mast switches to tape, and the tune goes out to the continent. You were angry about that, you are fairly sure.
      It will come to you. Meanwhile, you could do with something to drink.

triggers:
  pim-finds-them:
    when: {event: job_offered, job: clean-sample}
    do: note four-bars
  sample-caught:
    when: {event: job_done, job: clean-sample}
    do: [note under-glass, flow stop jingle, job open the-score]
  sample-missed:
    when: {event: job_failed, job: clean-sample}
    do: [job withdraw clean-sample, note from-the-head, flow stop jingle, job open the-score]
  maestro-notices:
    when: {event: alarm, system: halloo}
    do: note maestro
  score-stolen:
    when: {event: job_done, job: the-score}
    do: [note upside-down, flag set cure-recorded]
  score-kept:
    when: {event: job_failed, job: the-score}
    do: [job withdraw the-score, note by-ear, system mast harden, flag set cure-recorded]
  halloo-collects:
    when: {flag: cure-recorded}
    do: [note rights-department, "runner {runner} hunt from halloo", job open b-side]
  halloo-rings:
    when: {event: job_done, job: b-side}
    do: note the-offer
  ten-minutes-to-air:
    when: {event: job_done, job: b-side}
    question: Did the crew turn Halloo down, and let the cure go out?
    do: ending dead-air
    else: ["runner {runner} pay 40000", ending royalties]
  switched-to-tape:
    when: {event: job_failed, job: b-side}
    do: [job withdraw b-side, ending number-one]
