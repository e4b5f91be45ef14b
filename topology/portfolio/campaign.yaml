# A harbour city, and the three others that its money passes through.
name: The Harbour Net
rules: portfolio
seed: 1
start: 2071-09-18 20:00

# Owners remember the runners whom they notice, and hit back. 'netd story' shows how angry they are.
heat:
  ignore: [tutorial]  # the tutorial bears no grudge

# LDLs within five spaces of each other on the world map are linked.
ldls:
  night-city: {at: [2, 8], region: The Coast, about: "Signs on signs, all of them asking for your attention."}
  denver: {at: [6, 8], region: Inland, about: A switching yard. Everything passes through and nothing stays.}
  havana: {at: [8, 5], region: The Gulf, about: Pastel servers behind old shutters.}
  rio: {at: [10, 2], region: The South, about: Towers of green light climbing a dark hill.}

flows:
  payroll:
    source: kestrel-nc
    target: kestrel-rio
    schedule: {cron: "*/10 * * * *"}
    public: true  # it keeps off Kestrel's private LDL, so it can be intercepted
    look: a paper crane
    payload: {name: Payroll, text: "Two hundred salaries, and one for a man who died in March.", value: 800}
  scans:
    source: clinic
    target: bureau
    schedule: {cron: "30 * * * *"}
    look: a white pill
    stealth: 3
    lock: 5
    escort: [razorwire]  # strikes whoever fumbles the packet
    payload: {name: Brain Scans, text: The clinic sells its patients' System IDs to the Bureau., value: 5000}
