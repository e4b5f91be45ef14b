"""A few topics in plain words, for a GM to choose from in place of the kinds of event. Every game has them all."""

from netd.rules.kit.events import Events

TOPICS = {
    "Runs that begin and end": (Events.jacked_in, Events.jacked_out),
    "Files that are taken, changed or erased": (
        Events.file_copied,
        Events.file_edited,
        Events.file_erased,
        Events.file_uploaded,
    ),
    "Alarms, traces and hunters": (
        Events.alarm,
        Events.trace_ended,
        Events.hunter_sent,
        Events.hunter_found,
        Events.hunter_ended,
    ),
    "Wounds and deaths": (Events.wounded, Events.died),
    "Jobs that are accepted, done or failed": (Events.job_accepted, Events.job_done, Events.job_failed),
    "Posts and mail": (Events.posted, Events.mail_received),
    "Pop-ups that open and close": (Events.popup_opened, Events.popup_closed),
    "Triggers, notes and endings": (Events.trigger_fired, Events.note_due, Events.ending_reached),
    "What waits for your decision": (Events.trigger_asked, Events.ruling_awaited, Events.autopilot_gave_up),
}
