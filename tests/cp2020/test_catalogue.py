"""The whole catalogue: its printed figures, and that a test plays every entry, option and bug."""

import ast
import inspect
from importlib import import_module
from pathlib import Path

from netd.campaign.load import stock
from netd.rules.cp2020.model.flaws import BUGS
from netd.rules.cp2020.workshop.pricing import OPTIONS

# STR/MU/cost, as the rules print them.
PRINTED = """
aardvark:4/3/1000 acme-portable-hole:8/4/240 acme-rocket-skates:6/4/900 afreet:3/4/1160 alias:6/2/160
angel-of-death:6/11/15750 apparition:4/4/540 armor:4/2/170 artful-dodger:8/5/2320 backup:4/1/140 balrog:5/5/1240
bats:6/3/440 black-cat:3/8/11500 black-cauldron:8/2/200 bloodhound:3/5/700 boo:5/3/6000 brainwipe:3/4/6500
bushmaster:5/6/840 cape:3/1/300 cerberus:6/8/9500 clone-evasion:5/3/460 clone-utility:7/6/1600 cobwebs:4/3/6250
codecracker:3/2/380 corruption:3/2/540 cream-pie:7/7/1125 crumble:1/4/290 cry-baby:4/4/430 crystal-ball:4/1/140
databaser:8/2/180 deckrash:4/2/600 dee-2:3/1/130 doppleganger:5/2/400 dragon:4/3/960 drink-me:4/3/6250
drink-me-ii:4/6/10000 eavesdropper:3/6/975 electrolock:7/2/170 eye-spy:5/7/1020 eyewitness:4/6/800 facelift:8/1/180
fastpacker:3/2/200 file-packer:4/1/140 filelocker:4/1/140 firestarter:4/4/6250 flak:4/2/180 flatline:3/2/570
flypaper:4/3/1000 fog:4/4/600 force-shield:4/2/160 forty-winks:4/3/6250 garrote:5/3/6250 gaseous-form:4/2/200
gatemaster:5/1/150 genie:5/1/150 george:4/1/300 ghoul:4/7/1720 glue:5/4/6500 gremlins:6/3/210 hammer:4/1/400
hawkeye:5/2/360 hellbolt:4/4/6750 hellhound:6/6/10000 hidden-virtue:3/1/280 hokey-pokey:7/8/2000
hokey-pokey-anti-ic:7/4/840 hokey-pokey-anti-system:7/4/1180 hokey-pokey-jackattack:7/8/12500 hot-potato:6/4/1120
hotwire:3/1/130 hush-puppy:5/1/300 hydra:3/3/920 id:3/3/300 imp:2/3/1000 instant-replay:8/2/180 invisibility:3/1/300
jack-olantern:5/6/720 jackattack:3/3/6000 jackhammer:2/2/360 killer-ii:2/5/1320 killer-iv:4/5/1400 killer-vi:6/5/1480
knockout:4/3/6250 krash:3/2/570 leash:4/4/1300 liche:4/4/7250 lightning-bug:2/6/1540 loop:3/2/570
mad-slasher:8/9/13750 manticore:2/3/880 mephistopheles:5/6/1500 mockingbird:4/5/360 monitor:4/7/950
multinetter:10/20/2000 murphy:3/2/600 muzzle:4/4/1300 necromancer:6/5/340 netmap:4/1/150 nevermore:5/3/690
news-at-8:4/1/140 omnivore:3/8/18500 open-sesame:3/1/130 padlock:4/2/160 party-foul:5/4/810 phone-home:5/1/150
pit-bull:2/6/780 poison-flatline:2/2/540 portal:2/6/750 presto:5/3/1840 raffles:5/3/560 raven:5/4/1000 re-rezz:3/1/130
re-rezz-ii:5/1/150 real-people:4/5/350 reflector:5/2/160 replicator:3/2/320 screaming-skull:4/4/7250 seeya:3/1/280
shield:3/1/150 silly-string:4/4/780 skeleton:2/3/5500 smarteye:3/4/620 soundmachine:4/1/140 spazz:4/3/6250
speedtrap:4/4/600 spew:3/3/6250 spraypaint:5/2/160 stealth:4/3/480 straitjacket:8/4/1200 stun:3/3/6000
succubus:4/4/1200 sword:3/4/6250 termite:1/2/160 trick-or-treat:4/3/250 vampire-bats:6/6/1110 vertigo:3/4/6500
viddy-master:4/1/140 viral-15:4/2/590 virizz:4/2/600 watchdog:4/5/610 werewolf:6/6/13000 wicked-old-witch:6/12/16500
wizards-book:4/2/400 worm:2/5/660 zombie:5/4/7500
"""
CATALOGUE = stock("cp2020").world.catalogue


def played():
    """What the tests in this folder and below it declare. A test with no assertion of its own does not count."""
    here, found = Path(__file__).parent, set()
    for path in here.rglob("test_*.py"):
        module = import_module(".".join(path.relative_to(here.parent.parent).with_suffix("").parts))
        for name, test in vars(module).items():
            declared = [*getattr(test, "plays", ()), *getattr(test, "plays_each", ("", ()))[1]] * name.startswith(
                "test_"
            )
            if declared and any(isinstance(node, ast.Assert) for node in ast.walk(ast.parse(inspect.getsource(test)))):
                found.update(declared)
    return found


def test_the_figures_are_as_printed():
    printed = dict(each.split(":") for each in PRINTED.split())
    figures = {name: f"{each.strength}/{each.mu}/{each.cost}" for name, each in CATALOGUE.items()}
    assert {name: figures.get(name) for name in printed} == printed


def test_every_entry_option_and_bug_is_played():
    options = {*OPTIONS, *(option for each in CATALOGUE.values() for option in each.options)}
    wanted = {*CATALOGUE, *(f"option:{each}" for each in options), *(f"bug:{each}" for each in BUGS)}
    assert sorted(wanted - played()) == []
