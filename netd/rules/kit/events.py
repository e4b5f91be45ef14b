"""The kinds of event that more than one game has. A game declares its own in a subclass."""

from netd.core import events
from netd.core.events import LOUD, ORDINARY, ROUTINE, Kind


class Events(events.Events):
    # What happens in every game.
    file_copied = Kind(
        LOUD,
        "A runner gets a copy of a file, which they hold under the id `copy`. The `source` is the system that it was "
        "taken from, unless it came from a packet or another runner. The event happens where the runner gets it.",
        file=str,
        name=str | None,
        value=int,
        copy=str,
        source=str | None,
        origin=str | None,
    )
    file_uploaded = Kind(
        LOUD,
        "A runner uploads a file. `file` is its id in the fort, and `copy` is its id with the runner.",
        file=str,
        name=str | None,
        copy=str,
        origin=str,
    )
    file_edited = Kind(
        LOUD,
        "A file is changed. It is `held` if it is a runner's copy. `wrote` has the words that were put in.",
        file=str,
        name=str | None,
        held=bool,
        origin=str | None,
        wrote=str | None,
    )
    file_erased = Kind(
        LOUD,
        "A file is destroyed. It is `held` if it is a runner's copy.",
        file=str,
        name=str | None,
        held=bool,
        origin=str | None,
    )
    file_unlocked = Kind(ORDINARY, "A file's lock is opened.", file=str)
    remote = Kind(
        LOUD,
        "A remote is worked. With `retaken`, it is the fort that works it, having taken it back from the runner.",
        remote=str,
        retaken=bool,
    )
    remote_failed = Kind(LOUD, "A runner fails to take control of a remote.")
    alarm = Kind(
        LOUD,
        "A fort's alarm goes off, or another runner is noticed while it is on. The `cause` is in words.",
        cause=str,
    )
    alarm_cleared = Kind(ORDINARY, "A fort's alarm is ended.")
    wounded = Kind(
        LOUD,
        "Someone is hurt. `by` is the name of what did it, and the `damage` is in the game's own points.",
        by=str,
        damage=int,
    )
    died = Kind(LOUD, "A runner dies.", by=str)
    near_miss = Kind(ORDINARY, "The GM spares a runner from a lethal hit.", by=str)
    ruling_awaited = Kind(LOUD, "A lethal hit is held back until the GM rules on it.", by=str)
    tampering_noticed = Kind(LOUD, "A packet's sender or escort notices a runner's meddling.", packet=str, flow=str)
    packet_touched = Kind(
        ROUTINE,
        "Someone meddles with a packet. `how` is `tapped`, `caught`, `destroyed`, `forged` or `garbled`. A `decoy` "
        "did not hold the flow's file.",
        packet=str,
        flow=str,
        how=str,
        decoy=bool | None,
    )
    bought = Kind(
        ORDINARY,
        "A runner buys something. It has `gear` if that is an entry of the catalogue.",
        price=int,
        gear=str | None,
    )
    sold = Kind(
        ORDINARY,
        "A runner sells something. It has `gear` if that is an entry of the catalogue.",
        price=int,
        gear=str | None,
    )
    gear_given = Kind(ORDINARY, "The GM hands a runner gear.", gear=str)

    # Meddling with packets.
    forged = Kind(ORDINARY, "A runner makes a forgery of a file.", forgery=str)
    forgery_failed = Kind(ORDINARY, "A runner's forgery would fool nobody.")
    packet_forged = Kind(LOUD, "A forgery is put into a packet.")
    packet_garbled = Kind(LOUD, "A runner garbles a packet.")
    packet_refused = Kind(LOUD, "A fort refuses a packet that has reached it.", packet=str, flow=str)

    # Files.
    file_destroyed = Kind(LOUD, "A runner destroys a file.", file=str, name=str | None)
    file_discarded = Kind(ORDINARY, "A runner's copy of a file is thrown away or lost.", file=str)
    unlocked = Kind(ORDINARY, "A locked file opens to a runner.", file=str)
    trap = Kind(ORDINARY, "A trap in a file goes off.")

    # Getting about, and being found.
    plan = Kind(ROUTINE, "A runner is shown a way to the system `goal`.", goal=str)
    route = Kind(ORDINARY, "A runner records a route, sets off by one, or finds that there is none.")
    trace_result = Kind(
        ORDINARY, "A runner learns how their own trace has ended. It has a `source` if it found one.", source=str | None
    )
    moved = Kind(ORDINARY, "A runner moves to another place in a system.")
    breached = Kind(ORDINARY, "A runner gets through one of a system's defences.")
    scanned = Kind(ORDINARY, "A runner looks a system over.")
    located = Kind(LOUD, "A trace finds where a runner is in the flesh.", entry=str | None, quarry=str | None)

    # Fighting, and getting over it.
    hit = Kind(ORDINARY, "An attack hits.", damage=int | None)
    struck = Kind(ORDINARY, "A runner attacks someone.")
    missed = Kind(ORDINARY, "An attack misses, or a program comes to nothing.")
    blocked = Kind(ORDINARY, "A defence stops an attack.")
    crashed = Kind(ORDINARY, "A program or a deck crashes.", by=str | None)
    condition = Kind(ORDINARY, "Someone comes under a lasting effect, such as being stunned.", condition=str | None)
    recovered = Kind(ORDINARY, "A lasting effect wears off.", condition=str | None)
    healed = Kind(ORDINARY, "A runner's wounds heal.")
    ice_moved = Kind(ORDINARY, "A piece of ICE moves.")
    ice_released = Kind(ORDINARY, "A defender that the GM had taken over plays itself again.")
    ice_restarted = Kind(ORDINARY, "A piece of ICE that was down starts again.")

    # Gear, and work on it.
    loaded = Kind(ORDINARY, "A runner loads a program.")
    unloaded = Kind(ORDINARY, "A runner unloads a program.")
    packed = Kind(ORDINARY, "A program or a file is packed.")
    repaired = Kind(ORDINARY, "A runner's gear is repaired.")
    program_gained = Kind(ORDINARY, "A runner gets a new program.", program=str)
    program_lost = Kind(ORDINARY, "A runner loses a program.", errand=str | None, program=str | None, quarry=str | None)
    draft = Kind(
        ORDINARY,
        "A runner works on the design of a program, and is shown its figures.",
        dc=int | None,
        difficulty=int | None,
        mu=int | None,
        hours=int | None,
        cost=int | None,
    )
    project = Kind(ORDINARY, "A long piece of work begins, goes on or is broken off.", hours=float | None)
