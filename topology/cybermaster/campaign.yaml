# A starter Net for Cybermaster. Each LDL is an area of its region, and each file in forts/ is a network node.
name: The Kestrel Papers
rules: cybermaster
seed: 1
start: 2020-06-12 20:00

# Owners remember the runners whom they notice, and hit back. 'netd story' shows how angry they are.
heat:
  ignore: [Harbour High]  # the tutorial bears no grudge

# Areas within 'reach' of each other on the map are linked. Rings of links give navigators room for long routes.
# NetWatch is the likelier to look in, the higher an area's security.
reach: 6
ldls:
  night-city:
    region: Pacifica
    at: [0, 0]
    security: 2
    about: Advert sprites swarm round every newcomer.
  seattle: {region: Pacifica, at: [1, 4], security: 2, about: "Rain falls upwards here, in green."}
  denver: {region: Heartland, at: [4, 1], security: 1, about: Long empty trunk lines under a painted sky.}
  chicago: {region: Heartland, at: [6, 4], security: 3, about: Futures are shouted from tower to tower.}
  mexico-city: {region: Caribe, at: [3, -3], security: 1, about: "Exchanges built on exchanges, nine deep."}
  havana: {region: Caribe, at: [7, -2], security: 3, about: Old code kept running with love and spare parts.}
  bogota: {region: Amazonia, at: [6, -6], security: 2, about: "Cloud, and the tops of data forts above it."}
  rio: {name: Rio, region: Amazonia, at: [10, -7], security: 2, about: The carnival is a screensaver that nobody can stop.}

links:
  - between: [havana, rio]

flows:
  # It keeps off Kestrel's private LDL, so a runner who waits on its way can tap it.
  payroll:
    source: kestrel-nc
    target: kestrel-rio
    schedule: {cron: "*/10 * * * *"}
    public: true
    look: a brass strongbox
    lock: 2
    payload: {name: Payroll, value: 800}

# House rules go here. For example:
# settings:
#   street_duds: 0
