"""A small Net whose story has a bit of everything, in a game with money. A job can be done in a few orders."""

import yaml

STORY = yaml.safe_load("""
rules: cp2020
ldls: {home: {size: 5, security: 0}, far: {at: [1, 0], size: 5, security: 0}}
forts:
  shop:
    city: home
    owner: Acme
    board: true
    map: &map ".....\\n.T1..\\n..C..\\n.....\\n"
    files: [{name: Prices, at: 1, value: 1000}]
  bar: {city: far, board: true, fence: 40%, map: *map, files: [{name: Menu, at: 1, value: 100}]}
  vault: {city: far, popup: true, map: *map, files: [{name: Gold, at: 1}]}
flows:
  payroll: {source: shop, target: bar, schedule: {cron: '*/10 * * * *'}, payload: {name: Wages}}
runners:
  edger: {home: shop, money: 500, files: [{name: Diary}]}
  vex: {home: shop, money: 500}
  viper:
    home: far
    npc: true
    errands: [{cron: '*/4 * * * *', target: shop, goal: 'file:prices'}]
heat: {after: 3s}
jobs:
  prices: {board: shop, patron: Moth, goal: {deliver: prices, from: shop}, pays: 900, advance: 100}
  hurry: {patron: Moth, goal: {deliver: menu, from: bar}, pays: 900, advance: 700, within: 5s}
triggers:
  greet:
    when: {event: jacked_in}
    repeat: true
    after: 2s
    do: ['runner {runner} pay 10', 'runner {runner} mail Hello.', 'heat acme {runner} +1']
  robbed: {when: {event: file_copied, system: shop}, do: ['system bar post {runner} has been busy.', flag set robbed]}
  ask: {when: {flag: robbed}, ask: true, repeat: true, do: popup open vault 3s}
  again: {when: {event: job_done}, repeat: true, do: [job open prices, errand viper bar]}
""")
