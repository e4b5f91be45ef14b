"""A virus playing itself: getting in, sleeping, tracing, running its actions in order, and reporting back."""

from copy import deepcopy

from netd.core import secrets, traces
from netd.core.names import slug
from netd.core.prep import Secrets
from netd.core.state import Trace
from netd.rules import kit
from netd.rules.portfolio import barriers, couriers, harm, infections, parties, registry
from netd.rules.portfolio.effects import Aim, Hack
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import ROUND, Courier, Hacker, Here, Report, Step, System, Virus


def play(here: Here) -> None:
    for host in parties.hosts(here):
        for virus in list(host.host.infections):
            if host.runner and not here.holds(host.runner):
                break
            _play(here, parties.hacker(host.runner) if host.runner else host, virus)
        else:
            _clear_away(host)


def _clear_away(host: Party) -> None:
    for virus in [each for each in host.host.infections if each.stage == "gone"]:
        host.host.infections.remove(virus)
        host.host.breaches.pop(virus.strain, None)


def _play(here: Here, host: Party, virus: Virus) -> None:
    if virus.stage == "lurking":
        for runner in here.runners:
            _watch(here, virus, runner)
    elif virus.stage == "waiting":
        if 0 < virus.timer <= here.turn or (virus.called and not parties.out_of_reach(here, host)):
            infections.wake(here, host, virus)
        elif 0 < virus.opens_at <= here.turn:
            _come_upon(here, host, virus)
    elif _at_work(here, host, virus) and virus.acts_at <= here.turn:
        if virus.stage == "entering" and harm.keeps_out(here, host):
            return
        virus.acts_at = here.turn + ROUND
        if virus.inside or _has_key(host, virus):
            barriers.go_to(here, parties.virus(virus), host, len(host.host.surface))
        (_enter if virus.stage == "entering" else _run)(here, host, virus)


def _at_work(here: Here, host: Party, virus: Virus) -> bool:
    """One that has yet to get into a cyberbrain waits for it to come onto the Net."""
    return virus.stage == "running" or (virus.stage == "entering" and not parties.out_of_reach(here, host))


def turns_wanted(here: Here) -> list[int]:
    wanted = []
    for host, virus in ((party, each) for party in parties.hosts(here) for each in party.host.infections):
        if virus.stage == "waiting":
            wanted += [turn for turn in (virus.timer, virus.opens_at) if turn]
            wanted += [here.turn + 1] * (virus.called and not parties.out_of_reach(here, host))
        elif _at_work(here, host, virus):
            wanted.append(virus.acts_at)
        elif virus.stage == "lurking" and any(_unwatched(virus, runner) for runner in here.runners):
            wanted.append(here.turn + 1)
    return wanted


def _has_key(host: Party, virus: Virus) -> bool:
    if not (cargo := virus.cargo) or host.id not in cargo.tells.keys:
        return False
    recoded_at = host.host.recoded_at if isinstance(host.host, System) else None
    return recoded_at is None or (cargo.taken or 0) > recoded_at


def _push_on(here: Here, host: Party, virus: Virus) -> None:
    if not barriers.crack(here, parties.virus(virus), host) and virus.stage != "gone":
        virus.failures += 1
        if virus.failures >= here.settings.virus_tries:
            virus.report.lines.append(f"It could not get through {host.title}.")
            _finish(here, host, virus)


def _enter(here: Here, host: Party, virus: Virus) -> None:
    """One that is to sleep must first get behind the surface barriers. Any other cracks them as its actions need."""
    if not parties.does(here.world, virus, *infections.SLEEPS):
        infections.first_stage(here.world, virus, in_system=not host.runner)
        return
    if not parties.reaches(parties.virus(virus), host, "system"):
        _push_on(here, host, virus)
        return
    virus.stage, virus.inside = "waiting", True
    if parties.does(here.world, virus, *infections.AS_FILE):
        file = kit.files.add(host.files, infections.disguise(virus))
        if host.runner:
            here.tell(Events.file_given, f"A file turns up in {host.title}: {file.name}.", host.runner, file=file.id)
        else:
            file.at, virus.opens_at = "system", here.turn + max(1, here.settings.opens_after)


def _come_upon(here: Here, host: Party, virus: Virus) -> None:
    """Staff find the stray file. They open it, unless it is mere trash or the guardian sees through it."""
    virus.opens_at = 0
    suspect = not parties.does(here.world, virus, "toy", "pandora")
    if parties.does(here.world, virus, "toy") and parties.active(here, host):
        suspect = parties.check(here, host, "hackcraft", f"see through {virus.name}", virus.disguise).success
    if not suspect:
        infections.opened(here, host, virus.strain)
        return
    infections.remove_disguise(here, host, virus.strain)
    here.tell(
        Events.file_destroyed, f"{host.name} deletes {virus.name}.", file=virus.strain, name=virus.name, loud=False
    )
    infections.deleted(here, host, infections.disguise(virus))


def _aim(here: Here, host: Party, virus: Virus, step: Step) -> tuple[Hack, Aim | None]:
    hack = Hack(here, here.catalogue[step.hack], parties.virus(virus), host)
    return hack, next((aim for aim in hack.aims() if step.subject in ("", aim.id)), None)


def _next_step(here: Here, host: Party, virus: Virus) -> Step:
    """A Hyper-Attack swaps a later action or a spare for one that it cannot do. Any other keeps to its list."""
    due = virus.taken
    if parties.does(here.world, virus, "hyper") and not _aim(here, host, virus, virus.actions[due])[1]:
        for steps, first in ((virus.spares, 0), (virus.actions, due + 1)):
            for index in range(first, len(steps)):
                if _aim(here, host, virus, steps[index])[1]:
                    virus.actions[due], steps[index] = steps[index], virus.actions[due]
                    return virus.actions[due]
    return virus.actions[due]


def _run(here: Here, host: Party, virus: Virus) -> None:
    """An action was rolled for in the workshop, so once the virus has got far enough in, it works."""
    if virus.taken >= len(virus.actions):
        _finish(here, host, virus)
        return
    hack, aim = _aim(here, host, virus, _next_step(here, host, virus))
    if aim and not hack.reaches(aim):
        _push_on(here, host, virus)
        return
    virus.taken += 1
    deed = f"{hack.gear.name} {f'on {aim.name or host.title}' if aim else 'had nothing to work on'}."
    virus.report.lines.append(deed)
    text, subject = f"{virus.name}: {deed}", aim.id if aim and aim.id else None
    here.tell(Events.virus_acted, text, virus=virus.strain, hack=slug(hack.gear.name), subject=subject)
    if aim:
        hack.land(aim)


def _finish(here: Here, host: Party, virus: Virus) -> None:
    virus.stage = "done"
    here.tell(Events.virus_finished, f"The virus {virus.name} has run its course in {host.title}.", virus=virus.strain)
    if (cargo := virus.cargo) and parties.reaches(parties.virus(virus), host, "system") and not _has_key(host, virus):
        cargo.at, virus.cargo = "" if host.runner else "system", None
        kit.files.add(host.files, cargo)
        text = f"{cargo.name} turns up in {host.title}."
        here.tell(Events.file_given, text, host.runner or (), loud=True, file=cargo.id)
    _relay(here, virus)


def _relay(here: Here, virus: Virus) -> None:
    if virus.base and parties.does(here.world, virus, "relay"):
        _report_to_author(here, virus, virus.report)
        virus.report = Report()


def _report_to_author(here: Here, virus: Virus, report: Report) -> None:
    couriers.post(
        here, Courier(kind="report", goal=virus.base, runner=virus.author, strain=virus.strain, report=report)
    )


def _unwatched(virus: Virus, runner: Hacker) -> bool:
    return runner.id != virus.author and f"{runner.id} {runner.runs}" not in virus.watched


def _watch(here: Here, virus: Virus, runner: Hacker) -> None:
    """A Tracer has one try at each run. The hacker is not shown the roll."""
    if not _unwatched(virus, runner):
        return
    virus.watched = [*(each for each in virus.watched if each.split()[0] != runner.id), f"{runner.id} {runner.runs}"]
    plus = parties.skill(here, parties.hacker(runner), "contest")
    hidden = here.roll("1d20", "shake off a Tracer", runner, plus=plus, secret=True).total
    if not parties.check(here, parties.virus(virus), "contest", f"trace {runner.name}", hidden + 1).success:
        return
    rider = Courier(kind="report", goal=here.id, strain=virus.strain, report=Report(hackers={runner.id: runner.name}))
    traces.trace_runner(here, runner, virus.name, virus.skill, rider=rider, fort="" if virus.base else here.id)
    if virus.actions and not infections.find(quarry := parties.hacker(runner), virus.strain):
        copy = deepcopy(virus)
        copy.report = Report()
        infections.infect(here, quarry, copy)
        copy.inside, copy.stage = False, "running"
        if copy.strain not in quarry.host.vaccines:
            harm.keeps_out(here, quarry)


def traced(here: Here, trace: Trace[Courier]) -> None:
    """A Tracer's trace has come back to it."""
    rider = trace.rider
    if not (rider and rider.report and (virus := infections.find(parties.system(here), rider.strain))):
        return
    name, end = rider.report.hackers[trace.quarry], trace.hops[-1]
    if trace.outcome == "found":
        virus.report.lines.append(f"{name} was hacking {here.name} from {here.name_of(end)}.")
        virus.report.addresses.append(end)
        virus.report.hackers |= rider.report.hackers
    else:
        virus.report.lines.append(f"The trail of a hacker in {here.name} ends at {here.name_of(end)}.")
    _relay(here, virus)


def probe(here: Here, virus: Virus) -> None:
    """A Probe has reached this node. A wireless system or cyberbrain answers if it is the one sought."""
    sought = slug(virus.seeks)
    for host in parties.hosts(here):
        if host.runner and not host.runner.jacked_in and here.world.apart(host.id, virus.author):
            continue  # runners of different parties meet only in the Net
        wireless = host.runner.sheet.connection == "wireless" if host.runner else here.system.wireless
        names = (host.id, host.name if host.runner else host.title, registry.system_id(host))
        if wireless and sought in map(slug, names) and not parties.under(here, host.host, "scrambled"):
            report = Report(addresses=[here.id])
            report.lines.append(f"{host.title} is in {here.name_of(here.world.city(here.id))}.")
            report.hackers = {host.id: host.name} if host.runner else {}
            _report_to_author(here, virus, report)


def read_report(here: Here, runner: Hacker, strain: str, report: Report) -> None:
    here.tell(Events.virus_report, f"{strain} reports: {' '.join(report.lines) or 'Nothing.'}", runner, virus=strain)
    secrets.learn(here, runner, Secrets(addresses=list(dict.fromkeys(report.addresses))))
    runner.sheet.located |= report.hackers
    for file in report.files:
        kit.files.copy(here, runner, file, source=report.sources.get(file.id, ""))
    runner.resting_until = runner.resting_until if runner.sheet.run.job else 0


def receive(here: Here, courier: Courier) -> None:
    """A message has reached this node, on its way or at its end."""
    text = f"The {courier.kind} {courier.strain} reaches {here.name}."
    here.tell(Events.message_hop, text, virus=courier.strain, carrying=courier.kind)
    runner = here.site.runners.get(courier.runner)
    if not runner and not couriers.has_arrived(here, courier):
        couriers.forward(here, courier)
    elif courier.runner and not runner:
        if courier.runner in here.beat.whereabouts:
            here.send_to_runner(courier, courier.runner)
    else:
        _deliver(here, courier, parties.hacker(runner) if runner else parties.system(here))


def _deliver(here: Here, courier: Courier, host: Party) -> None:
    if courier.kind == "vaccine":
        infections.vaccinate(here, host, courier.strain)
    elif courier.kind == "command" and (virus := infections.find(host, courier.strain)):
        virus.called = True  # one that is still on its way in wakes as soon as it has settled
    elif courier.kind == "probe" and courier.virus:
        probe(here, courier.virus)
    elif courier.virus:
        infections.infect(here, host, courier.virus)
    elif courier.report and host.runner:
        read_report(here, host.runner, courier.strain, courier.report)
