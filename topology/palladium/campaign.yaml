# Four walled cities, each with its own network, and the shanty town where the hackers live.
# There are no satellites. Each night a relay aircraft climbs for two hours, and only then can the cities talk.
name: The Four Cities
rules: palladium
seed: 1
start: 2388-05-04 20:00

# Owners remember the runners whom they notice, and hit back. 'netd story' shows how angry they are.
heat:
  ignore: [tutorial]  # the tutorial bears no grudge

ldls:
  night-city:
    at: [8, 6]
    region: The Burbs
    isolated: true  # joined only by the links below
    trace: 4        # spliced a thousand times, so a Tracer can lose its way here
    about: Stolen cable and neon, in the shadow of the wall. Nobody remembers who named it.
  chi-town:
    name: Chi-Town
    at: [10, 6]
    region: The States
    isolated: true
    trace: 1
    about: Black towers in ranks, each with a number.
  lone-star:
    at: [6, 0]
    region: The States
    isolated: true
    about: A white plain. Most of what matters is under it.
  free-quebec:
    at: [17, 10]
    region: The States
    isolated: true
    about: Steep roofs of blue glass, with every sign in French.
  iron-heart:
    at: [13, 11]
    region: The States
    isolated: true
    about: Furnace light, and the sound of counting.

links:
  - between: [night-city, chi-town]  # a cable under the wall, always up
  # Whoever is on the far side at midnight loses the carrier.
  - {between: [chi-town, lone-star], windows: &flight [{cron: "0 22 * * *", lasts: 2h}]}
  - {between: [chi-town, free-quebec], windows: *flight}
  - {between: [chi-town, iron-heart], windows: *flight}
  - {between: [lone-star, free-quebec], windows: *flight}
  - {between: [lone-star, iron-heart], windows: *flight}
  - {between: [free-quebec, iron-heart], windows: *flight}

flows:
  payroll:
    source: kestrel-nc
    target: treasury
    schedule: {cron: "*/10 * * * *"}
    public: true
    look: a brass strongbox
    payload: {name: Payroll, text: "Drivers 41,200. Guards 18,900. Consultant, unnamed, 60,000.", value: 800}
  # Sent at noon, so it waits in Iron Heart for the aircraft.
  steel-quota:
    source: foundry
    target: treasury
    schedule: {cron: "0 12 * * *"}
    look: a glowing ingot
    lock: 3
    escort: [prowler]
    payload: {name: Steel Quota, text: Output is a fifth below what was reported., value: 3000}
