# The starter Net for the d20 conversion. Forts are in forts/, runners in runners/, and your own programs go in programs/.
name: The long line to Mars
rules: d20
seed: 1
start: 2020-10-13 21:00

# Owners remember the runners whom they notice, and hit back. 'netd story' shows how angry they are.
heat:
  ignore: [The Agency]  # the tutorial bears no grudge

# Any two LDLs within five spaces of each other are linked. Every scam is an opposed check, so routes are kept short.
ldls:
  Night City: {region: Pacifica, at: [4, 7], security: 2, trace: 2}
  Honolulu: {region: Pacifica, at: [1, 6], security: 2, trace: 2}
  Havana: {region: Atlantis, at: [6, 6], security: 2, trace: 3}
  Bogota: {region: Atlantis, at: [6, 5], security: 1, trace: 4}
  rio: {name: Rio de Janeiro, region: Atlantis, at: [8, 3], security: 2, trace: 2}
  New York: {region: Rustbelt, at: [6, 7], security: 3, trace: 1}
  London: {region: EuroTheatre, at: [10, 8], security: 3, trace: 2}
  Nairobi: {region: Afrikani, at: [12, 4], security: 2, trace: 2}
  Dakar: {region: Afrikani, at: [9, 6], security: 2, trace: 2}
  # Off the ground, only the links below count.
  WorldSat: {region: Orbitsville, at: [6, 10], security: 3, trace: 2, isolated: true}
  Luna: {region: Orbitsville, at: [3, 12], security: 2, trace: 4, isolated: true}
  longsat:
    name: LongSat
    about: The one WorldSat whose orbit is an ellipse. From its far end, it can see the planets.
    region: Orbitsville
    at: [9, 11]
    security: 3
    trace: 2
    isolated: true
  marssat: {name: MarsSat, region: Mars, at: [14, 13], security: 2, trace: 3, isolated: true}
  Mars: {region: Mars, at: [16, 12], security: 1, trace: 2, isolated: true}
  venussat: {name: VenusSat, region: Venus, at: [14, 9], security: 2, trace: 3, isolated: true}

links:
  - {between: [worldsat, bogota], lag: 2s}
  - {between: [worldsat, honolulu], lag: 2s}
  - {between: [worldsat, nairobi], lag: 2s}
  - {between: [worldsat, luna], lag: 1s}
  - {between: [worldsat, longsat]}
  - {between: [longsat, marssat], lag: 3m}
  - {between: [longsat, venussat], lag: 3m}
  - {between: [marssat, mars]}

flows:
  # Every ten minutes, Rio sends the wages to Mars over the public LDLs.
  payroll:
    source: kestrel-rio
    target: tharsis
    schedule: {cron: "*/10 * * * *"}
    look: a rust-red canister
    lock: 3
    payload: {name: Colony payroll, text: "Tharsis pit: 412 on the books, 412 paid."}
