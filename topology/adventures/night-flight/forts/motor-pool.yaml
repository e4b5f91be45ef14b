name: Army Motor Pool
city: iron-heart
owner: The Quartermaster
rating: medium
about: Ranks of black drums, ticking as they empty.
notes: Every clerk shares one password, so it is easy to cut. The hard part is to do it unheard.
integrity: -20
tracer: true
places:
  weighbridge: {paths: [pumps, dispatch]}
  pumps: {kind: slave, effect: Every pump in the yard runs backwards for a minute.}
  dispatch: {kind: server, paths: [dockets]}
  dockets: {kind: store, ice: [prowler], programs: [armour-iii]}
files:
  - {name: Fuel Docket, at: dockets, value: 400, text: "Nine tankers, for the clearance column. Deliver to: Chi-Town."}
  - {name: Colonel's Mileage, at: dockets, size: 2, value: 2500, text: "Four hundred miles a week, to a farm that is not his wife's."}
