# A board with a fence. Runners deal with it from home. Its jobs are in campaign.yaml.
name: The Switchboard
city: night-city
square: c3
owner: Odile
about: An old telephone exchange, with a light on upstairs.
notes: Odile is a fixer who has never been seen off the Net. She pays on time, and remembers who does not deliver.
board: true
fence: 40%
posts:
  - author: Odile
    text: >-
      New here? Accept a job, do it, and deliver it from home. I also buy any file that is worth something, once,
      and I never ask where it has been.
