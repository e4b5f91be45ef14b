name: The dockers' hall
city: dakar
owner: The Dakar dockers
rating: grey
about: A shed hung with banners, on a machine that was old when it was given away.
notes: Wren's letters come here. It has no defences, and nothing to steal but a reason to care.
files:
  - {name: Strike roll, text: "2,114 names. Beside each is the number of children, for sharing out the rice."}
