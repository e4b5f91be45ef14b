# The starter Net for Cyberpunk 2020. Forts are in forts/, runners in runners/, and your own programs go in programs/.
name: The Net, 2020
rules: cp2020
seed: 6
start: 2020-06-12 20:00

# Owners remember the runners whom they notice, and hit back. 'netd story' shows how angry they are.
heat:
  ignore: [Night City Deckers' Club]  # the tutorial bears no grudge

# Any two LDLs within five spaces of each other are linked. Orbit is reached only through the WorldSat.
ldls:
  # Atlantis
  Ascension: {region: Atlantis, at: [10, 4], security: 2, trace: 3}
  Bogota: {region: Atlantis, at: [6, 5], security: 1, trace: 4}
  Buenos Aires: {region: Atlantis, at: [7, 2], security: 2, trace: 3}
  Havana: {region: Atlantis, at: [6, 6], security: 2, trace: 3}
  Mexico City: {region: Atlantis, at: [5, 6], security: 1, trace: 2}
  Panama City: {region: Atlantis, at: [6, 5], security: 1, trace: 3}
  rio: {name: Rio de Janeiro, region: Atlantis, at: [8, 3], security: 2, trace: 2}
  # Rustbelt
  Atlanta: {region: Rustbelt, at: [6, 7], security: 2, trace: 3}
  Chicago: {region: Rustbelt, at: [6, 7], security: 2, trace: 2}
  Montreal: {region: Rustbelt, at: [6, 8], security: 2, trace: 2}
  New Orleans: {region: Rustbelt, at: [5, 6], security: 2, trace: 3}
  New York: {region: Rustbelt, at: [6, 7], security: 3, trace: 1}
  # Olympia
  Denver: {region: Olympia, at: [5, 7], security: 2, trace: 1}
  Salt Lake: {region: Olympia, at: [4, 7], security: 2, trace: 1}
  # Pacifica
  Beijing: {region: Pacifica, at: [17, 7], security: 3, trace: 2}
  Hong Kong: {region: Pacifica, at: [17, 6], security: 2, trace: 3}
  Honolulu: {region: Pacifica, at: [1, 6], security: 2, trace: 2}
  Los Angeles: {region: Pacifica, at: [4, 6], security: 2, trace: 2}
  Melbourne: {region: Pacifica, at: [18, 1], security: 2, trace: 2}
  Night City: {region: Pacifica, at: [4, 7], security: 2, trace: 2}
  San Francisco: {region: Pacifica, at: [4, 7], security: 2, trace: 2}
  Seattle: {region: Pacifica, at: [3, 8], security: 2, trace: 2}
  # TokyoChiba
  Tokyo: {region: TokyoChiba, at: [18, 6], security: 3, trace: 2}
  # Afrikani
  Cairo: {region: Afrikani, at: [12, 6], security: 4, trace: 4}
  Dakar: {region: Afrikani, at: [9, 6], security: 2, trace: 2}
  Delhi: {region: Afrikani, at: [14, 6], security: 1, trace: 2}
  Nairobi: {region: Afrikani, at: [12, 4], security: 2, trace: 2}
  # EuroTheatre
  Berlin: {region: EuroTheatre, at: [11, 8], security: 3, trace: 3}
  London: {region: EuroTheatre, at: [10, 8], security: 3, trace: 2}
  Madrid: {region: EuroTheatre, at: [10, 7], security: 3, trace: 2}
  Paris: {region: EuroTheatre, at: [10, 8], security: 3, trace: 2}
  Rome: {region: EuroTheatre, at: [11, 7], security: 2, trace: 2}
  Stockholm: {region: EuroTheatre, at: [11, 9], security: 3, trace: 2}
  # SovSpace
  Moscow: {region: SovSpace, at: [13, 8], security: 3, trace: 2}
  # Orbitsville
  Crystal Palace: {region: Orbitsville, at: [11, 10], security: 2, trace: 3, isolated: true}
  Luna: {region: Orbitsville, at: [9, 12], security: 2, trace: 4, isolated: true}
  WorldSat: {region: Orbitsville, at: [9, 10], security: 3, trace: 2, isolated: true}
  # A pop-up grid: a ship that raises its mast for half an hour each night, with its fort.
  Petrel:
    region: Atlantis
    at: [9, 2]
    security: 3
    trace: 4
    isolated: true
    size: 7
    windows: [{cron: "0 4 * * *", lasts: 30m}]

links:
  - {between: [petrel, rio]}
  # An old cable under the Pacific, which is powered for two hours in every twenty-four.
  - {between: [honolulu, melbourne], windows: [{cron: "0 2 * * *", lasts: 2h}]}
  - {between: [worldsat, nairobi], lag: 2s}
  - {between: [worldsat, bogota], lag: 2s}
  - {between: [worldsat, honolulu], lag: 2s}
  - {between: [worldsat, crystal-palace]}
  - {between: [worldsat, luna], lag: 1s}

flows:
  # Every ten minutes, the Night City branch reports to head office over the public LDLs.
  payroll:
    source: kestrel-nc
    target: kestrel-hq
    schedule: {cron: "*/10 * * * *"}
    look: a blue sphere with a gold band
    lock: 3
    payload: {name: Payroll report, text: "Night City branch. Profit this period: 10,000eb."}
  # An easy first catch, which never leaves Night City. The noodle cart's order book tells of it.
  lunch:
    source: noodle-cart
    target: traffic-office
    schedule: {cron: "15,45 * * * *"}
    look: a paper lantern
    payload: {name: Lunch bill, value: 100, text: "Nine dinners for the night shift, which is meant to have twelve."}
  # By Kestrel's private LDL, so it can be tapped only inside one of the two forts.
  loading:
    source: kestrel-nc
    target: kestrel-rio
    schedule: {cron: "25 * * * *"}
    look: a green crate
    lock: 4
    payload: {name: Loading order, value: 1500, text: "Pier nine, Friday. Send the customs man to dinner."}
  # It waits on the Rio grid until the vault opens.
  takings:
    source: kestrel-rio
    target: vault
    schedule: {cron: "30 2 * * *"}
    look: a steel strongbox
    lock: 5
    trap: cry-baby
    payload: {name: Takings, value: 6000, text: "Tonight: 212,000eb, none of it for seed drills."}
  # A guarded convoy.
  clearing:
    source: meridian-bank
    target: halcyon
    schedule: {cron: "40 */6 * * *"}
    look: a jade coin
    lock: 6
    fuse: true
    courier: balrog
    escort: [pit-bull]
    decoys: 3
    payload: {name: Hush money, value: 10000, text: "Eleven payments to eleven families, from a charity."}
  # Nobody knows that Moth writes letters.
  letters:
    source: zenith-lab
    target: undertow
    schedule: {cron: "50 23 * * *"}
    look: a grey moth
    stealth: 4
    lock: 4
    trap: stun
    payload:
      name: Letter from Moth
      value: 5000
      text: If they come for me, I have a berth on the Petrel. She is off Rio at four each morning.
      tells: {addresses: [petrel], schedules: [petrel]}

# netd offers these on the Switchboard, judges them and pays. 'netd jobs' shows who has which.
jobs:
  audition:
    board: switchboard
    patron: Odile
    text: I do not hire on hearsay. Bring me the Prize from the Deckers' Club's Sandbox, and we will talk.
    goal: {deliver: prize, from: tutorial}
    pays: 250
  timetable:
    board: switchboard
    patron: Odile
    text: A client wants to know when Kestrel Freight talks to London. Their branch is across town, and it has a dog.
    goal: {deliver: transfer-schedule, from: kestrel-nc}
    pays: 1200
    advance: 200
    within: 7d
  drawbridge:
    board: switchboard
    patron: A getaway driver
    text: I will be over the harbour bridge, and the people behind me will not. Raise it.
    goal: {work: harbour-bridge, in: traffic-office}
    pays: 1500
  seed-drills:
    board: switchboard
    patron: Odile
    text: Kestrel ships a great many seed drills out of Rio. Bring me the manifest. I hear that the branch has a back way in.
    goal: {deliver: manifest, from: kestrel-rio}
    needs: {job: timetable}
    pays: 4000
    within: 7d

# When something happens, a trigger gives orders in your place. 'netd trigger list' reads each as a sentence.
triggers:
  word-gets-round:
    when: {event: job_done, job: audition}
    do:
      - system tutorial recode
      - "system switchboard post as The Deckers' Club: {runner} has walked off with our Prize. We have changed the locks."
      - "runner {runner} mail from A friend: People are saying your name, {runner}. Come and drink at the Undertow."
      - runner {runner} give address undertow
