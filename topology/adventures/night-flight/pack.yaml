pack:
  about: The army is coming to flatten the crew's own street, and the lines to stop it are open for two hours a night.
  evenings: 1
name: Night Flight
rules: palladium

synopsis: >
  The State wants a clear field of fire below its wall, and Tinker's Row, where the crew lives, is in the way. Mother
  Quill, who runs the Row's water pump, has seen the surveyors' chalk. She hires the crew to find the clearance order in
  Chi-Town, to divert the column's fuel in Iron Heart, and at last to erase the survey that steers its robot
  wreckers, in Lone Star. The last two cities can be reached only while the relay aircraft is up, from 22:00 to midnight.
  Every grid has Tracers, and a Tracer means a squad at the door, which the rest of the party must hold. After the
  second job the army searches the Row, and the crew's neighbours decide what they are worth.

jobs:
  chalk-marks:
    title: Chalk marks
    patron: Mother Quill
    text: >
      Men came and put a white cross on every door from the pump to the tannery, and were polite. I do not like it when they
      are polite. There will be a paper about it at the Ward Office. There is a paper about everything. Bring it to me,
      and do not lead them back here.
    goal: {deliver: clearance-order, from: ward-office, without: trace}
    pays: 800
    advance: 200
    within: 2d
  dry-tanks:
    title: Dry tanks
    patron: Mother Quill
    text: >
      The infantry rides in trucks, and the trucks drink what Iron Heart sends them. Find the docket, and write QUEBEC where
      it says Chi-Town. Nobody in that army questions a docket, unless a bell has rung. You will have to go by the aircraft.
    goal: {change: fuel-docket, in: motor-pool, says: Quebec, without: alarm}
    pays: 2000
    within: 2d
    open: false
  off-the-map:
    title: Off the map
    patron: Mother Quill
    text: >
      The wreckers have no drivers. They go where the survey tells them, and the survey is in Lone Star. Rub us out of it.
      Tell me when you are going, and I will have the children in the drain that night. The hat has been round. This is all of it.
    goal: {erase: survey, from: wrecker-yard}
    pays: 5140
    within: 1d
    open: false

notes:
  white-crosses:
    title: White crosses
    text: >
      Ask each player for one neighbour on Tinker's Row, and for what they owe that neighbour. Then ask where the comport is,
      and sketch its doors. The Ward Office is on the cable, so it is open at any hour. Its records are cluttered: a hacker
      who loads Sift saves a long read beside the ICE. Have them choose full or partial submersion before each run.
    read_aloud: >
      The cross on your door is very neat. There is one on the next door, and the next, all the way down to the
      wall. At the pump an old woman in a pilot's jacket is scrubbing at hers, and it is not coming off.
  boots:
    title: Boots on the Row
    text: >
      A Tracer has found the comport, and a squad of five is due there in ten minutes. Tell the players nothing yet, unless
      someone is on watch. The others can hold the door, lead the squad astray or carry the terminal out over the roofs.
      A hacker in partial submersion gets a minute's warning, and one in full submersion gets none. Read this as it arrives.
    read_aloud: >
      Up the Row, one after another, the dogs stop barking. Somebody bangs a pan three times, and drops it.
  the-order:
    title: Structures, 212
    text: >
      Jump the clock to 22:00 for the next run. At midnight the aircraft lands, and anyone still in Iron Heart loses the
      carrier. With proof in her hand, Quill has talked the pawnbroker out of a Prowl III. It takes 5 MU, so something
      else must be unloaded.
    read_aloud: >
      Quill holds it at arm's length. "Structures, two hundred and twelve. Inhabitants, none." She looks down the Row, at the
      washing and the smoke. "Well," she says. "If we are not here, it cannot have been us."
  the-loudspeaker:
    title: The loudspeaker
    text: >
      Jump the clock to 22:00 for the next run. At midnight the aircraft lands, and anyone still in Iron Heart loses the carrier.
    read_aloud: >
      You get the news with everyone else, from a truck. The Row is to be improved. Quill listens to the end, and then
      points up at the dusk, where one small light is climbing. "I used to fly that," she says. "Let me tell you where it goes."
  wrong-way:
    title: Nine tankers for Quebec
    text: The wreckers will have no infantry with them, and the search of the Row is made by six men on foot.
    read_aloud: >
      Nine tankers leave Iron Heart on time, in good order, and in the wrong direction. Free Quebec signs for them
      without a word.
  full-tanks:
    title: Full tanks
    text: The army has warned Lone Star, which hardens the yard. The search of the Row is made by twenty men with a truck.
    read_aloud: >
      The tankers come in at dawn, and park where the Row can see them. A sergeant walks along the line, slapping each one
      like a horse.
  the-search:
    title: Nobody here has a terminal
    text: >
      Lieutenant Harrow lines up the Row and offers papers for the city, for a whole family, to whoever points out the hacker.
      Go through the neighbours whom the players named, and let the crew plead, pay or threaten. One voice is enough.
      Then answer the question.
    read_aloud: >
      The lieutenant has a cold, and would like to be elsewhere. He holds up a green card. "Inside the wall," he says. "Hot
      water. A school. I only need one of you to look at somebody."
  last-flight:
    title: The last flight
    text: >
      The crew has a day from accepting, which is one flight. They can buy armour and mend their simulacra first. The
      survey has codes to break before it can be erased, and the ICE beside it is better prowled past than fought.
      Call out the time often. Kestrel's buried cable, from its office in Night City, also reaches Lone Star, and it
      works after midnight. Quill knows of it, if anybody asks her for another way.
    read_aloud: >
      The wreckers have come up on the railway. They stand along the foot of the wall with their arms folded, six of them,
      each as tall as the tannery chimney. Overhead, an engine begins to climb.

endings:
  still-here:
    title: Inhabitants, none
    text: The Row is on no State map, so it can be neither cleared nor taxed. People with reasons to vanish will hear of that.
    read_aloud: >
      At dawn the wreckers unfold their arms, consult the survey, and find nothing there to knock down. They stand for an
      hour, and are sent back. Somebody has already hung washing on the last one. The crosses are never painted out, and in
      time they come to mean good luck.
  named:
    title: A green card
    text: The Row stands, but the State has the hacker's name, and Harrow's career depends on it. Tell nobody who talked.
    read_aloud: >
      The wreckers go back on the railway, and the Row dances round the pump. One house is dark, with its door open and the
      beds stripped. On the wall above it there is a new poster, and it is quite a good likeness.
  field-of-fire:
    title: A clear field of fire
    text: Everyone who listened to Quill lives. Nine hundred people now need a road, a guard and somewhere to go.
    read_aloud: >
      It takes them forty minutes. You watch from the mouth of the drain, with somebody's child on your knee. When the dust
      settles, Quill is counting heads, with the pump handle over her shoulder. "It was only ever a street," she says. "Pick
      something up."

triggers:
  quill-knocks:
    when: {event: job_offered, job: chalk-marks}
    do: note white-crosses
  squad-sent:
    when: {event: located, npc: false}
    unless: {flag: row-decided}
    do: note boots
  order-read:
    when: {event: job_done, job: chalk-marks}
    do: [note the-order, "runner {runner} give program prowl-iii", job open dry-tanks]
  order-announced:
    when: {event: job_failed, job: chalk-marks}
    do: [job withdraw chalk-marks, note the-loudspeaker, job open dry-tanks]
  fuel-diverted:
    when: {event: job_done, job: dry-tanks}
    do: [note wrong-way, flag set row-searched]
  fuel-delivered:
    when: {event: job_failed, job: dry-tanks}
    do: [job withdraw dry-tanks, note full-tanks, system wrecker-yard harden, flag set row-searched]
  harrow-comes:
    when: {flag: row-searched}
    do: note the-search
  the-line-up:
    when: {flag: row-searched}
    question: Did the whole Row keep silent?
    do: [flag set row-silent, note last-flight, job open off-the-map]
    else: ["heat the-army {runner} +2", note last-flight, job open off-the-map]
  row-saved:
    when: {event: job_done, job: off-the-map}
    if: {flag: row-silent}
    do: [ending still-here, flag set row-decided]
  row-saved-at-a-price:
    when: {event: job_done, job: off-the-map}
    unless: {flag: row-silent}
    do: [ending named, flag set row-decided]
  wreckers-walk:
    when: {event: job_failed, job: off-the-map}
    do: [job withdraw off-the-map, ending field-of-fire, flag set row-decided]
