name: Lazarus Lattice
city: havana
owner: Lazarus Lattice
difficulty: 6
about: A glasshouse in a marsh, lit from within for one hour a night.
windows: [{cron: "0 0 * * *", lasts: 1h}]
gate: [sphinx-2006]
wall: [sandstorm]
patrols: [neural-blade, bolter-cluster]
data_forts:
  shallows:
    text: Grey water and reeds. They built it from her memory of somewhere.
    ice: [mazer, sandstorm, toughonium-wall]
    inside: [juniper]
  nursery:
    text: Eleven jars, with an icon turning in each.
    ice: [tumblers]
    channel: science
files:
  - name: Master Recording
    at: shallows
    value: 10000
    text: The last forty seconds of Juniper Tace, joined end to end. She was thinking about getting home for supper.
  - {name: Next Season, at: nursery, lock: 3, value: 6000, text: "Eleven dead runners, and a wish list of living ones. You are on it."}
operations: [power-surge, lockdown]
