name: Outer Ward Office
city: chi-town
owner: The Outer Ward
rating: easy
about: A counter a mile long, with one window, which is shut.
notes: Nobody has maintained it for years, but the Tracer in the records still works.
integrity: -30
places:
  corridor: {text: "Brown lines, and a bench.", paths: [clerks-desk, records]}
  clerks-desk: {name: Clerk's Desk, kind: terminal, paths: [siren]}
  siren: {name: Curfew Siren, kind: slave, effect: "The all-clear sounds, and the patrols on the Row go in to supper."}
  records: {kind: store, clutter: 10, ice: [prowler, tracer]}
files:
  - {name: Notice, at: front, text: Residents of the Outer Ward are reminded that there are no residents of the Outer Ward.}
  - name: Clearance Order
    at: records
    size: 2
    value: 600
    text: "Tinker's Row. Structures: 212. Inhabitants: none. Fuel from Iron Heart, and six wreckers from Lone Star."
