"""The tasks that a job comes to. They follow from its card, so they are chosen as the run goes on."""

from collections.abc import Iterator
from dataclasses import replace

from jackin.errands import RECOVER, Errand, chores
from jackin.tasks import QUIT, GaveUp, Task, as_id, forgery_is_on_its_way, job_in
from netwire.v1.view_pb2 import Job, View

_LINGER_TURNS = 60  # beyond the time that a packet is due
_FORGERY_TURNS = 300  # that it waits on the spot for a forged packet to arrive
_LATE_FORGERY_TURNS = 1_800  # and then on a new call, since at the table no time passes for one who is at home
_DEEDS = {"deliver": "steal", "catch": "waylay", "forge": "waylay"}  # any other has its goal's name
_GOALS = {"work": "remote", "catch": "packet", "forge": "packet"}  # what it loads up for, if not for a file

# These stand in a plan until their turn comes, when `unfold` puts real tasks in their place.
_WHOLE_JOB, _DEED, _ARRIVAL = "the job", "the deed", "the arrival"


def first_tasks(errand: Errand) -> list[Task]:
    job = as_id(errand.job)
    return [replace(QUIT, needed=False), Task("accept", job, job=job), Task(_WHOLE_JOB, job=job)]


def check_offer(errand: Errand, view: View) -> None:
    """Raises GaveUp if the job is not there for the runner to do."""
    job = job_in(view, as_id(errand.job))
    if job.state in ("done", "failed"):
        raise GaveUp(f"The job {job.id} is over. {job.progress}")
    if not job.id:
        others = ", ".join(each.id for each in view.jobs if each.state not in ("done", "failed"))
        raise GaveUp(f"No job '{errand.job}' is on offer to {view.name}.{others and f' There is: {others}.'}")


def unfold(task: Task, errand: Errand, view: View) -> list[Task]:
    """Any other task stays as it is. Raises GaveUp."""
    if task.kind == "accept":
        check_offer(errand, view)
    job = job_in(view, task.job)
    if task.kind == _ARRIVAL:
        waiting = Task("outwait", turns=_LATE_FORGERY_TURNS, needed=False, job=task.job)
        return [waiting, replace(QUIT, needed=False)] if forgery_is_on_its_way(job) else []
    if task.kind == "collect" and forgery_is_on_its_way(job):
        return []  # the run has done all that it can
    if task.kind == "collect" and job.kind == "forge" and not job.met:
        raise GaveUp(f"{view.name}'s forgery did not get through, so the job {job.id} needs another.")
    if task.kind not in (_WHOLE_JOB, _DEED):
        return [task]
    if job.next_turn > view.turn + errand.turns:
        raise GaveUp(f"{view.name} has the job {job.id}, but it is too early to set out. {job.progress}")
    tasks = _whole_job(job, errand, view) if task.kind == _WHOLE_JOB else _deed(job, errand, view)
    return [replace(each, job=task.job) for each in tasks]


def _whole_job(job: Job, errand: Errand, view: View) -> Iterator[Task]:
    if not job.met:
        if not job.system:
            raise GaveUp(f"{view.name} has the job {job.id}, but does not know the way. {job.goal}")
        if job.lacks_file:
            raise GaveUp(f"{view.name} has the job {job.id}, but not the file to plant.")
        yield from (*chores(errand, job.system, _GOALS.get(job.kind, "file")), Task("equip", job.subject, needed=False))
        if job.source:
            yield from (Task("approach", job.source), Task("raid", job.subject), QUIT)
        yield from (Task("reach" if job.kind in ("catch", "forge") else "approach", job.system), Task(_DEED), QUIT)
    yield from (Task(_ARRIVAL), Task("collect", job.id), RECOVER)


def _deed(job: Job, errand: Errand, view: View) -> Iterator[Task]:
    kind = _DEEDS.get(job.kind, job.kind)
    if job.state == "failed":
        raise GaveUp(job.progress)
    if job.next_turn and kind != "waylay":
        yield Task("bide", turns=job.next_turn - view.turn)
    yield Task(kind, job.subject, (errand.turns + _LINGER_TURNS) * (kind == "waylay"))
    if job.kind == "forge":
        yield Task("await", turns=_FORGERY_TURNS, needed=False)
