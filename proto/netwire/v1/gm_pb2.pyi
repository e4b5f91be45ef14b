from netwire.v1 import play_pb2 as _play_pb2
from netwire.v1 import view_pb2 as _view_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Nothing(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Text(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class NetStatus(_message.Message):
    __slots__ = ("campaign", "rules", "turn", "time", "era", "tempo", "web", "keeper", "nodes", "runners", "waiting_for", "questions", "traffic", "timers", "faults", "stamp", "chart", "events", "cursor", "rewindable", "settled", "advance", "held", "undo", "redo", "fixed", "warnings", "requests")
    class FixedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    ERA_FIELD_NUMBER: _ClassVar[int]
    TEMPO_FIELD_NUMBER: _ClassVar[int]
    WEB_FIELD_NUMBER: _ClassVar[int]
    KEEPER_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    RUNNERS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    TRAFFIC_FIELD_NUMBER: _ClassVar[int]
    TIMERS_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    REWINDABLE_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    REDO_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    campaign: str
    rules: str
    turn: int
    time: str
    era: int
    tempo: Tempo
    web: str
    keeper: Process
    nodes: _containers.RepeatedCompositeFieldContainer[Process]
    runners: _containers.RepeatedCompositeFieldContainer[RunnerStatus]
    waiting_for: _containers.RepeatedScalarFieldContainer[str]
    questions: _containers.RepeatedCompositeFieldContainer[_view_pb2.Question]
    traffic: _containers.RepeatedCompositeFieldContainer[Traffic]
    timers: _containers.RepeatedCompositeFieldContainer[Timer]
    faults: _containers.RepeatedScalarFieldContainer[str]
    stamp: str
    chart: _view_pb2.Chart
    events: _containers.RepeatedCompositeFieldContainer[_view_pb2.Event]
    cursor: int
    rewindable: int
    settled: bool
    advance: Advance
    held: bool
    undo: Deed
    redo: str
    fixed: _containers.ScalarMap[str, str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    requests: _containers.RepeatedCompositeFieldContainer[SeatRequest]
    def __init__(self, campaign: _Optional[str] = ..., rules: _Optional[str] = ..., turn: _Optional[int] = ..., time: _Optional[str] = ..., era: _Optional[int] = ..., tempo: _Optional[_Union[Tempo, _Mapping]] = ..., web: _Optional[str] = ..., keeper: _Optional[_Union[Process, _Mapping]] = ..., nodes: _Optional[_Iterable[_Union[Process, _Mapping]]] = ..., runners: _Optional[_Iterable[_Union[RunnerStatus, _Mapping]]] = ..., waiting_for: _Optional[_Iterable[str]] = ..., questions: _Optional[_Iterable[_Union[_view_pb2.Question, _Mapping]]] = ..., traffic: _Optional[_Iterable[_Union[Traffic, _Mapping]]] = ..., timers: _Optional[_Iterable[_Union[Timer, _Mapping]]] = ..., faults: _Optional[_Iterable[str]] = ..., stamp: _Optional[str] = ..., chart: _Optional[_Union[_view_pb2.Chart, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_view_pb2.Event, _Mapping]]] = ..., cursor: _Optional[int] = ..., rewindable: _Optional[int] = ..., settled: _Optional[bool] = ..., advance: _Optional[_Union[Advance, _Mapping]] = ..., held: _Optional[bool] = ..., undo: _Optional[_Union[Deed, _Mapping]] = ..., redo: _Optional[str] = ..., fixed: _Optional[_Mapping[str, str]] = ..., warnings: _Optional[_Iterable[str]] = ..., requests: _Optional[_Iterable[_Union[SeatRequest, _Mapping]]] = ...) -> None: ...

class Advance(_message.Message):
    __slots__ = ("from_turn", "to_turn", "until")
    FROM_TURN_FIELD_NUMBER: _ClassVar[int]
    TO_TURN_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    from_turn: int
    to_turn: int
    until: str
    def __init__(self, from_turn: _Optional[int] = ..., to_turn: _Optional[int] = ..., until: _Optional[str] = ...) -> None: ...

class Tempo(_message.Message):
    __slots__ = ("pace", "turn_s", "timer_s", "stop_at", "ask_lethal", "away_s", "resumes", "downtime")
    PACE_FIELD_NUMBER: _ClassVar[int]
    TURN_S_FIELD_NUMBER: _ClassVar[int]
    TIMER_S_FIELD_NUMBER: _ClassVar[int]
    STOP_AT_FIELD_NUMBER: _ClassVar[int]
    ASK_LETHAL_FIELD_NUMBER: _ClassVar[int]
    AWAY_S_FIELD_NUMBER: _ClassVar[int]
    RESUMES_FIELD_NUMBER: _ClassVar[int]
    DOWNTIME_FIELD_NUMBER: _ClassVar[int]
    pace: str
    turn_s: float
    timer_s: float
    stop_at: int
    ask_lethal: bool
    away_s: float
    resumes: str
    downtime: Downtime
    def __init__(self, pace: _Optional[str] = ..., turn_s: _Optional[float] = ..., timer_s: _Optional[float] = ..., stop_at: _Optional[int] = ..., ask_lethal: _Optional[bool] = ..., away_s: _Optional[float] = ..., resumes: _Optional[str] = ..., downtime: _Optional[_Union[Downtime, _Mapping]] = ...) -> None: ...

class Downtime(_message.Message):
    __slots__ = ("rate", "open", "lethal", "away_s")
    RATE_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    LETHAL_FIELD_NUMBER: _ClassVar[int]
    AWAY_S_FIELD_NUMBER: _ClassVar[int]
    rate: float
    open: _containers.RepeatedScalarFieldContainer[str]
    lethal: bool
    away_s: float
    def __init__(self, rate: _Optional[float] = ..., open: _Optional[_Iterable[str]] = ..., lethal: _Optional[bool] = ..., away_s: _Optional[float] = ...) -> None: ...

class Process(_message.Message):
    __slots__ = ("id", "kind", "state", "pid", "address", "crashes", "crashed_at")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PID_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    CRASHES_FIELD_NUMBER: _ClassVar[int]
    CRASHED_AT_FIELD_NUMBER: _ClassVar[int]
    id: str
    kind: str
    state: str
    pid: int
    address: str
    crashes: int
    crashed_at: float
    def __init__(self, id: _Optional[str] = ..., kind: _Optional[str] = ..., state: _Optional[str] = ..., pid: _Optional[int] = ..., address: _Optional[str] = ..., crashes: _Optional[int] = ..., crashed_at: _Optional[float] = ...) -> None: ...

class RunnerStatus(_message.Message):
    __slots__ = ("id", "name", "at", "line", "jacked_in", "in_transit", "due", "dead", "npc", "home", "peril", "steerable", "party", "away", "exposed", "awaited", "ruling", "fixed", "errand", "by_default")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    JACKED_IN_FIELD_NUMBER: _ClassVar[int]
    IN_TRANSIT_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    DEAD_FIELD_NUMBER: _ClassVar[int]
    NPC_FIELD_NUMBER: _ClassVar[int]
    HOME_FIELD_NUMBER: _ClassVar[int]
    PERIL_FIELD_NUMBER: _ClassVar[int]
    STEERABLE_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    EXPOSED_FIELD_NUMBER: _ClassVar[int]
    AWAITED_FIELD_NUMBER: _ClassVar[int]
    RULING_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    ERRAND_FIELD_NUMBER: _ClassVar[int]
    BY_DEFAULT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    at: str
    line: _containers.RepeatedScalarFieldContainer[str]
    jacked_in: bool
    in_transit: bool
    due: bool
    dead: bool
    npc: bool
    home: str
    peril: float
    steerable: _containers.RepeatedScalarFieldContainer[str]
    party: str
    away: bool
    exposed: str
    awaited: str
    ruling: str
    fixed: str
    errand: str
    by_default: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., at: _Optional[str] = ..., line: _Optional[_Iterable[str]] = ..., jacked_in: _Optional[bool] = ..., in_transit: _Optional[bool] = ..., due: _Optional[bool] = ..., dead: _Optional[bool] = ..., npc: _Optional[bool] = ..., home: _Optional[str] = ..., peril: _Optional[float] = ..., steerable: _Optional[_Iterable[str]] = ..., party: _Optional[str] = ..., away: _Optional[bool] = ..., exposed: _Optional[str] = ..., awaited: _Optional[str] = ..., ruling: _Optional[str] = ..., fixed: _Optional[str] = ..., errand: _Optional[str] = ..., by_default: _Optional[bool] = ...) -> None: ...

class Traffic(_message.Message):
    __slots__ = ("id", "kind", "name", "source", "target", "quarry", "state", "sender", "until")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    QUARRY_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SENDER_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    id: str
    kind: str
    name: str
    source: str
    target: str
    quarry: str
    state: str
    sender: str
    until: str
    def __init__(self, id: _Optional[str] = ..., kind: _Optional[str] = ..., name: _Optional[str] = ..., source: _Optional[str] = ..., target: _Optional[str] = ..., quarry: _Optional[str] = ..., state: _Optional[str] = ..., sender: _Optional[str] = ..., until: _Optional[str] = ...) -> None: ...

class Timer(_message.Message):
    __slots__ = ("id", "kind", "target", "schedule", "next", "opens_in_s", "closes_in_s", "length_s", "runner", "errand", "title", "wall_clock")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    NEXT_FIELD_NUMBER: _ClassVar[int]
    OPENS_IN_S_FIELD_NUMBER: _ClassVar[int]
    CLOSES_IN_S_FIELD_NUMBER: _ClassVar[int]
    LENGTH_S_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    ERRAND_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    WALL_CLOCK_FIELD_NUMBER: _ClassVar[int]
    id: str
    kind: str
    target: str
    schedule: str
    next: str
    opens_in_s: int
    closes_in_s: int
    length_s: int
    runner: str
    errand: str
    title: str
    wall_clock: bool
    def __init__(self, id: _Optional[str] = ..., kind: _Optional[str] = ..., target: _Optional[str] = ..., schedule: _Optional[str] = ..., next: _Optional[str] = ..., opens_in_s: _Optional[int] = ..., closes_in_s: _Optional[int] = ..., length_s: _Optional[int] = ..., runner: _Optional[str] = ..., errand: _Optional[str] = ..., title: _Optional[str] = ..., wall_clock: _Optional[bool] = ...) -> None: ...

class LogRequest(_message.Message):
    __slots__ = ("after", "since", "runner", "loud", "no_routine", "wait", "place")
    AFTER_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    LOUD_FIELD_NUMBER: _ClassVar[int]
    NO_ROUTINE_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    after: int
    since: str
    runner: str
    loud: bool
    no_routine: bool
    wait: bool
    place: str
    def __init__(self, after: _Optional[int] = ..., since: _Optional[str] = ..., runner: _Optional[str] = ..., loud: _Optional[bool] = ..., no_routine: _Optional[bool] = ..., wait: _Optional[bool] = ..., place: _Optional[str] = ...) -> None: ...

class LogPage(_message.Message):
    __slots__ = ("events", "cursor", "more", "place")
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_view_pb2.Event]
    cursor: int
    more: bool
    place: str
    def __init__(self, events: _Optional[_Iterable[_Union[_view_pb2.Event, _Mapping]]] = ..., cursor: _Optional[int] = ..., more: _Optional[bool] = ..., place: _Optional[str] = ...) -> None: ...

class ClockRequest(_message.Message):
    __slots__ = ("pace", "turn_s", "timer_s", "ration", "ask_lethal", "advance", "jump", "id", "away_s", "away", "resume", "stop", "rate", "lethal", "open")
    PACE_FIELD_NUMBER: _ClassVar[int]
    TURN_S_FIELD_NUMBER: _ClassVar[int]
    TIMER_S_FIELD_NUMBER: _ClassVar[int]
    RATION_FIELD_NUMBER: _ClassVar[int]
    ASK_LETHAL_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FIELD_NUMBER: _ClassVar[int]
    JUMP_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    AWAY_S_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    RESUME_FIELD_NUMBER: _ClassVar[int]
    STOP_FIELD_NUMBER: _ClassVar[int]
    RATE_FIELD_NUMBER: _ClassVar[int]
    LETHAL_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    pace: str
    turn_s: float
    timer_s: float
    ration: int
    ask_lethal: bool
    advance: str
    jump: str
    id: str
    away_s: float
    away: str
    resume: bool
    stop: bool
    rate: float
    lethal: bool
    open: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pace: _Optional[str] = ..., turn_s: _Optional[float] = ..., timer_s: _Optional[float] = ..., ration: _Optional[int] = ..., ask_lethal: _Optional[bool] = ..., advance: _Optional[str] = ..., jump: _Optional[str] = ..., id: _Optional[str] = ..., away_s: _Optional[float] = ..., away: _Optional[str] = ..., resume: _Optional[bool] = ..., stop: _Optional[bool] = ..., rate: _Optional[float] = ..., lethal: _Optional[bool] = ..., open: _Optional[_Iterable[str]] = ...) -> None: ...

class LinkRequest(_message.Message):
    __slots__ = ("a", "b", "down", "id")
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    DOWN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    a: str
    b: str
    down: bool
    id: str
    def __init__(self, a: _Optional[str] = ..., b: _Optional[str] = ..., down: _Optional[bool] = ..., id: _Optional[str] = ...) -> None: ...

class PopupRequest(_message.Message):
    __slots__ = ("action", "system", "length", "cron", "at", "zone", "id", "dry_run")
    class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OPEN: _ClassVar[PopupRequest.Action]
        CLOSE: _ClassVar[PopupRequest.Action]
        EXTEND: _ClassVar[PopupRequest.Action]
        ADD: _ClassVar[PopupRequest.Action]
        REMOVE: _ClassVar[PopupRequest.Action]
    OPEN: PopupRequest.Action
    CLOSE: PopupRequest.Action
    EXTEND: PopupRequest.Action
    ADD: PopupRequest.Action
    REMOVE: PopupRequest.Action
    ACTION_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    CRON_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    action: PopupRequest.Action
    system: str
    length: str
    cron: str
    at: str
    zone: str
    id: str
    dry_run: bool
    def __init__(self, action: _Optional[_Union[PopupRequest.Action, str]] = ..., system: _Optional[str] = ..., length: _Optional[str] = ..., cron: _Optional[str] = ..., at: _Optional[str] = ..., zone: _Optional[str] = ..., id: _Optional[str] = ..., dry_run: _Optional[bool] = ...) -> None: ...

class InspectRequest(_message.Message):
    __slots__ = ("system", "runner", "as_player")
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    AS_PLAYER_FIELD_NUMBER: _ClassVar[int]
    system: str
    runner: str
    as_player: bool
    def __init__(self, system: _Optional[str] = ..., runner: _Optional[str] = ..., as_player: _Optional[bool] = ...) -> None: ...

class GmOrderRequest(_message.Message):
    __slots__ = ("system", "runner", "text", "id")
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    system: str
    runner: str
    text: str
    id: str
    def __init__(self, system: _Optional[str] = ..., runner: _Optional[str] = ..., text: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class DoRequest(_message.Message):
    __slots__ = ("line", "id")
    LINE_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    line: str
    id: str
    def __init__(self, line: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class LineForm(_message.Message):
    __slots__ = ("usage", "help", "in_triggers")
    USAGE_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    IN_TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    usage: str
    help: str
    in_triggers: bool
    def __init__(self, usage: _Optional[str] = ..., help: _Optional[str] = ..., in_triggers: _Optional[bool] = ...) -> None: ...

class StoryStatus(_message.Message):
    __slots__ = ("flags", "heat", "pending", "triggers", "stopped_flows", "heat_active", "forms", "jobs", "synopsis", "notes")
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    STOPPED_FLOWS_FIELD_NUMBER: _ClassVar[int]
    HEAT_ACTIVE_FIELD_NUMBER: _ClassVar[int]
    FORMS_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    SYNOPSIS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    flags: _containers.RepeatedCompositeFieldContainer[FlagStatus]
    heat: _containers.RepeatedCompositeFieldContainer[HeatStatus]
    pending: _containers.RepeatedCompositeFieldContainer[PendingTrigger]
    triggers: _containers.RepeatedCompositeFieldContainer[TriggerStatus]
    stopped_flows: _containers.RepeatedScalarFieldContainer[str]
    heat_active: bool
    forms: _containers.RepeatedCompositeFieldContainer[LineForm]
    jobs: _containers.RepeatedCompositeFieldContainer[JobStatus]
    synopsis: str
    notes: _containers.RepeatedCompositeFieldContainer[NoteStatus]
    def __init__(self, flags: _Optional[_Iterable[_Union[FlagStatus, _Mapping]]] = ..., heat: _Optional[_Iterable[_Union[HeatStatus, _Mapping]]] = ..., pending: _Optional[_Iterable[_Union[PendingTrigger, _Mapping]]] = ..., triggers: _Optional[_Iterable[_Union[TriggerStatus, _Mapping]]] = ..., stopped_flows: _Optional[_Iterable[str]] = ..., heat_active: _Optional[bool] = ..., forms: _Optional[_Iterable[_Union[LineForm, _Mapping]]] = ..., jobs: _Optional[_Iterable[_Union[JobStatus, _Mapping]]] = ..., synopsis: _Optional[str] = ..., notes: _Optional[_Iterable[_Union[NoteStatus, _Mapping]]] = ...) -> None: ...

class NoteStatus(_message.Message):
    __slots__ = ("id", "kind", "title", "text", "read_aloud", "time", "shown")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    READ_ALOUD_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    id: str
    kind: str
    title: str
    text: str
    read_aloud: str
    time: str
    shown: bool
    def __init__(self, id: _Optional[str] = ..., kind: _Optional[str] = ..., title: _Optional[str] = ..., text: _Optional[str] = ..., read_aloud: _Optional[str] = ..., time: _Optional[str] = ..., shown: _Optional[bool] = ...) -> None: ...

class JobStatus(_message.Message):
    __slots__ = ("id", "state", "patron", "goal", "progress", "pays", "advance", "deadline", "board", "taker", "offered_to", "side", "title", "notes")
    ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PATRON_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    PAYS_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    TAKER_FIELD_NUMBER: _ClassVar[int]
    OFFERED_TO_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    id: str
    state: str
    patron: str
    goal: str
    progress: str
    pays: int
    advance: int
    deadline: str
    board: str
    taker: str
    offered_to: _containers.RepeatedScalarFieldContainer[str]
    side: bool
    title: str
    notes: str
    def __init__(self, id: _Optional[str] = ..., state: _Optional[str] = ..., patron: _Optional[str] = ..., goal: _Optional[str] = ..., progress: _Optional[str] = ..., pays: _Optional[int] = ..., advance: _Optional[int] = ..., deadline: _Optional[str] = ..., board: _Optional[str] = ..., taker: _Optional[str] = ..., offered_to: _Optional[_Iterable[str]] = ..., side: _Optional[bool] = ..., title: _Optional[str] = ..., notes: _Optional[str] = ...) -> None: ...

class FlagStatus(_message.Message):
    __slots__ = ("id", "set", "since", "about", "title")
    ID_FIELD_NUMBER: _ClassVar[int]
    SET_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    ABOUT_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    id: str
    set: bool
    since: str
    about: str
    title: str
    def __init__(self, id: _Optional[str] = ..., set: _Optional[bool] = ..., since: _Optional[str] = ..., about: _Optional[str] = ..., title: _Optional[str] = ...) -> None: ...

class HeatStatus(_message.Message):
    __slots__ = ("owner", "owner_name", "runner", "runner_name", "heat", "cold_at", "reasons")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    OWNER_NAME_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    RUNNER_NAME_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    COLD_AT_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    owner: str
    owner_name: str
    runner: str
    runner_name: str
    heat: int
    cold_at: str
    reasons: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, owner: _Optional[str] = ..., owner_name: _Optional[str] = ..., runner: _Optional[str] = ..., runner_name: _Optional[str] = ..., heat: _Optional[int] = ..., cold_at: _Optional[str] = ..., reasons: _Optional[_Iterable[str]] = ...) -> None: ...

class PendingTrigger(_message.Message):
    __slots__ = ("id", "trigger", "turn", "time", "in_s", "asking", "cause", "actions", "question", "title")
    ID_FIELD_NUMBER: _ClassVar[int]
    TRIGGER_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    IN_S_FIELD_NUMBER: _ClassVar[int]
    ASKING_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    id: str
    trigger: str
    turn: int
    time: str
    in_s: int
    asking: bool
    cause: str
    actions: _containers.RepeatedScalarFieldContainer[str]
    question: str
    title: str
    def __init__(self, id: _Optional[str] = ..., trigger: _Optional[str] = ..., turn: _Optional[int] = ..., time: _Optional[str] = ..., in_s: _Optional[int] = ..., asking: _Optional[bool] = ..., cause: _Optional[str] = ..., actions: _Optional[_Iterable[str]] = ..., question: _Optional[str] = ..., title: _Optional[str] = ...) -> None: ...

class TriggerStatus(_message.Message):
    __slots__ = ("id", "sentence", "state", "fired", "last_fired", "next", "why", "title")
    ID_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    FIRED_FIELD_NUMBER: _ClassVar[int]
    LAST_FIRED_FIELD_NUMBER: _ClassVar[int]
    NEXT_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    id: str
    sentence: str
    state: str
    fired: int
    last_fired: str
    next: str
    why: _containers.RepeatedScalarFieldContainer[str]
    title: str
    def __init__(self, id: _Optional[str] = ..., sentence: _Optional[str] = ..., state: _Optional[str] = ..., fired: _Optional[int] = ..., last_fired: _Optional[str] = ..., next: _Optional[str] = ..., why: _Optional[_Iterable[str]] = ..., title: _Optional[str] = ...) -> None: ...

class AnswerRequest(_message.Message):
    __slots__ = ("question", "text", "id")
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    question: str
    text: str
    id: str
    def __init__(self, question: _Optional[str] = ..., text: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class RewindRequest(_message.Message):
    __slots__ = ("turns", "id")
    TURNS_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    turns: int
    id: str
    def __init__(self, turns: _Optional[int] = ..., id: _Optional[str] = ...) -> None: ...

class Deed(_message.Message):
    __slots__ = ("number", "text", "turn", "time")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    number: int
    text: str
    turn: int
    time: str
    def __init__(self, number: _Optional[int] = ..., text: _Optional[str] = ..., turn: _Optional[int] = ..., time: _Optional[str] = ...) -> None: ...

class Deeds(_message.Message):
    __slots__ = ("deeds",)
    DEEDS_FIELD_NUMBER: _ClassVar[int]
    deeds: _containers.RepeatedCompositeFieldContainer[Deed]
    def __init__(self, deeds: _Optional[_Iterable[_Union[Deed, _Mapping]]] = ...) -> None: ...

class UndoRequest(_message.Message):
    __slots__ = ("number", "id")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    number: int
    id: str
    def __init__(self, number: _Optional[int] = ..., id: _Optional[str] = ...) -> None: ...

class RedoRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class ApplyRequest(_message.Message):
    __slots__ = ("dry_run", "id", "token")
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    dry_run: bool
    id: str
    token: str
    def __init__(self, dry_run: _Optional[bool] = ..., id: _Optional[str] = ..., token: _Optional[str] = ...) -> None: ...

class Changes(_message.Message):
    __slots__ = ("lines", "warnings", "token", "stale", "removals")
    LINES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    REMOVALS_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    token: str
    stale: bool
    removals: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, lines: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., token: _Optional[str] = ..., stale: _Optional[bool] = ..., removals: _Optional[_Iterable[str]] = ...) -> None: ...

class Invitation(_message.Message):
    __slots__ = ("seat", "invite", "link", "warning")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    INVITE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    seat: _play_pb2.Seat
    invite: str
    link: str
    warning: str
    def __init__(self, seat: _Optional[_Union[_play_pb2.Seat, _Mapping]] = ..., invite: _Optional[str] = ..., link: _Optional[str] = ..., warning: _Optional[str] = ...) -> None: ...

class Invitations(_message.Message):
    __slots__ = ("seats",)
    SEATS_FIELD_NUMBER: _ClassVar[int]
    seats: _containers.RepeatedCompositeFieldContainer[Invitation]
    def __init__(self, seats: _Optional[_Iterable[_Union[Invitation, _Mapping]]] = ...) -> None: ...

class RecapRequest(_message.Message):
    __slots__ = ("runner", "for_gm", "party")
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    FOR_GM_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    runner: str
    for_gm: bool
    party: str
    def __init__(self, runner: _Optional[str] = ..., for_gm: _Optional[bool] = ..., party: _Optional[str] = ...) -> None: ...

class DigestRequest(_message.Message):
    __slots__ = ("since", "party")
    SINCE_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    since: str
    party: str
    def __init__(self, since: _Optional[str] = ..., party: _Optional[str] = ...) -> None: ...

class EndNightRequest(_message.Message):
    __slots__ = ("party", "id")
    PARTY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    party: str
    id: str
    def __init__(self, party: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class Summary(_message.Message):
    __slots__ = ("title", "since", "until", "runs", "loot", "money", "wounds", "traces", "hunters", "heat", "jobs", "triggers", "forts", "posts", "left_out", "sections", "text", "notes")
    class Run(_message.Message):
        __slots__ = ("runner", "name", "npc", "began", "ended", "forts", "taken", "value", "alarms")
        RUNNER_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        NPC_FIELD_NUMBER: _ClassVar[int]
        BEGAN_FIELD_NUMBER: _ClassVar[int]
        ENDED_FIELD_NUMBER: _ClassVar[int]
        FORTS_FIELD_NUMBER: _ClassVar[int]
        TAKEN_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        ALARMS_FIELD_NUMBER: _ClassVar[int]
        runner: str
        name: str
        npc: bool
        began: str
        ended: str
        forts: _containers.RepeatedScalarFieldContainer[str]
        taken: _containers.RepeatedScalarFieldContainer[str]
        value: int
        alarms: int
        def __init__(self, runner: _Optional[str] = ..., name: _Optional[str] = ..., npc: _Optional[bool] = ..., began: _Optional[str] = ..., ended: _Optional[str] = ..., forts: _Optional[_Iterable[str]] = ..., taken: _Optional[_Iterable[str]] = ..., value: _Optional[int] = ..., alarms: _Optional[int] = ...) -> None: ...
    class Loot(_message.Message):
        __slots__ = ("runner", "file", "system", "value", "count", "text")
        RUNNER_FIELD_NUMBER: _ClassVar[int]
        FILE_FIELD_NUMBER: _ClassVar[int]
        SYSTEM_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        COUNT_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        runner: str
        file: str
        system: str
        value: int
        count: int
        text: str
        def __init__(self, runner: _Optional[str] = ..., file: _Optional[str] = ..., system: _Optional[str] = ..., value: _Optional[int] = ..., count: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...
    class Money(_message.Message):
        __slots__ = ("runner", "gained", "spent", "balance", "text")
        RUNNER_FIELD_NUMBER: _ClassVar[int]
        GAINED_FIELD_NUMBER: _ClassVar[int]
        SPENT_FIELD_NUMBER: _ClassVar[int]
        BALANCE_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        runner: str
        gained: float
        spent: float
        balance: float
        text: str
        def __init__(self, runner: _Optional[str] = ..., gained: _Optional[float] = ..., spent: _Optional[float] = ..., balance: _Optional[float] = ..., text: _Optional[str] = ...) -> None: ...
    class Entry(_message.Message):
        __slots__ = ("id", "runner", "state", "count", "time", "text")
        ID_FIELD_NUMBER: _ClassVar[int]
        RUNNER_FIELD_NUMBER: _ClassVar[int]
        STATE_FIELD_NUMBER: _ClassVar[int]
        COUNT_FIELD_NUMBER: _ClassVar[int]
        TIME_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        id: str
        runner: str
        state: str
        count: int
        time: str
        text: str
        def __init__(self, id: _Optional[str] = ..., runner: _Optional[str] = ..., state: _Optional[str] = ..., count: _Optional[int] = ..., time: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...
    class Section(_message.Message):
        __slots__ = ("title", "lines")
        TITLE_FIELD_NUMBER: _ClassVar[int]
        LINES_FIELD_NUMBER: _ClassVar[int]
        title: str
        lines: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, title: _Optional[str] = ..., lines: _Optional[_Iterable[str]] = ...) -> None: ...
    class LeftOutEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    LOOT_FIELD_NUMBER: _ClassVar[int]
    MONEY_FIELD_NUMBER: _ClassVar[int]
    WOUNDS_FIELD_NUMBER: _ClassVar[int]
    TRACES_FIELD_NUMBER: _ClassVar[int]
    HUNTERS_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    FORTS_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    title: str
    since: str
    until: str
    runs: _containers.RepeatedCompositeFieldContainer[Summary.Run]
    loot: _containers.RepeatedCompositeFieldContainer[Summary.Loot]
    money: _containers.RepeatedCompositeFieldContainer[Summary.Money]
    wounds: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    traces: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    hunters: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    heat: _containers.RepeatedCompositeFieldContainer[HeatStatus]
    jobs: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    triggers: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    forts: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    posts: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    left_out: _containers.ScalarMap[str, int]
    sections: _containers.RepeatedCompositeFieldContainer[Summary.Section]
    text: str
    notes: _containers.RepeatedCompositeFieldContainer[Summary.Entry]
    def __init__(self, title: _Optional[str] = ..., since: _Optional[str] = ..., until: _Optional[str] = ..., runs: _Optional[_Iterable[_Union[Summary.Run, _Mapping]]] = ..., loot: _Optional[_Iterable[_Union[Summary.Loot, _Mapping]]] = ..., money: _Optional[_Iterable[_Union[Summary.Money, _Mapping]]] = ..., wounds: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., traces: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., hunters: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., heat: _Optional[_Iterable[_Union[HeatStatus, _Mapping]]] = ..., jobs: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., triggers: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., forts: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., posts: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ..., left_out: _Optional[_Mapping[str, int]] = ..., sections: _Optional[_Iterable[_Union[Summary.Section, _Mapping]]] = ..., text: _Optional[str] = ..., notes: _Optional[_Iterable[_Union[Summary.Entry, _Mapping]]] = ...) -> None: ...

class Target(_message.Message):
    __slots__ = ("number", "service", "masked_url", "kinds", "party", "system", "remote", "fault")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    MASKED_URL_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    FAULT_FIELD_NUMBER: _ClassVar[int]
    number: int
    service: str
    masked_url: str
    kinds: _containers.RepeatedScalarFieldContainer[str]
    party: str
    system: str
    remote: str
    fault: str
    def __init__(self, number: _Optional[int] = ..., service: _Optional[str] = ..., masked_url: _Optional[str] = ..., kinds: _Optional[_Iterable[str]] = ..., party: _Optional[str] = ..., system: _Optional[str] = ..., remote: _Optional[str] = ..., fault: _Optional[str] = ...) -> None: ...

class Targets(_message.Message):
    __slots__ = ("targets", "kinds", "topics", "help")
    class HelpEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    TOPICS_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    targets: _containers.RepeatedCompositeFieldContainer[Target]
    kinds: _containers.RepeatedScalarFieldContainer[str]
    topics: _containers.RepeatedCompositeFieldContainer[Topic]
    help: _containers.ScalarMap[str, str]
    def __init__(self, targets: _Optional[_Iterable[_Union[Target, _Mapping]]] = ..., kinds: _Optional[_Iterable[str]] = ..., topics: _Optional[_Iterable[_Union[Topic, _Mapping]]] = ..., help: _Optional[_Mapping[str, str]] = ...) -> None: ...

class Topic(_message.Message):
    __slots__ = ("title", "kinds")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    title: str
    kinds: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, title: _Optional[str] = ..., kinds: _Optional[_Iterable[str]] = ...) -> None: ...

class AddTargetRequest(_message.Message):
    __slots__ = ("url", "kinds", "party", "system", "remote")
    URL_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    url: str
    kinds: _containers.RepeatedScalarFieldContainer[str]
    party: str
    system: str
    remote: str
    def __init__(self, url: _Optional[str] = ..., kinds: _Optional[_Iterable[str]] = ..., party: _Optional[str] = ..., system: _Optional[str] = ..., remote: _Optional[str] = ...) -> None: ...

class TargetNumber(_message.Message):
    __slots__ = ("number",)
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    number: int
    def __init__(self, number: _Optional[int] = ...) -> None: ...

class CodeRequest(_message.Message):
    __slots__ = ("party", "open")
    PARTY_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    party: str
    open: bool
    def __init__(self, party: _Optional[str] = ..., open: _Optional[bool] = ...) -> None: ...

class SeatRequest(_message.Message):
    __slots__ = ("number", "player", "party", "text", "facts")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    number: int
    player: str
    party: str
    text: str
    facts: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, number: _Optional[int] = ..., player: _Optional[str] = ..., party: _Optional[str] = ..., text: _Optional[str] = ..., facts: _Optional[_Iterable[str]] = ...) -> None: ...

class Decision(_message.Message):
    __slots__ = ("number", "agree")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    AGREE_FIELD_NUMBER: _ClassVar[int]
    number: int
    agree: bool
    def __init__(self, number: _Optional[int] = ..., agree: _Optional[bool] = ...) -> None: ...

class BackupFile(_message.Message):
    __slots__ = ("name", "kind", "made_at", "bytes", "time", "other_campaign")
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    MADE_AT_FIELD_NUMBER: _ClassVar[int]
    BYTES_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    OTHER_CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    name: str
    kind: str
    made_at: float
    bytes: int
    time: str
    other_campaign: bool
    def __init__(self, name: _Optional[str] = ..., kind: _Optional[str] = ..., made_at: _Optional[float] = ..., bytes: _Optional[int] = ..., time: _Optional[str] = ..., other_campaign: _Optional[bool] = ...) -> None: ...

class BackupPart(_message.Message):
    __slots__ = ("name", "offset", "data", "bytes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    BYTES_FIELD_NUMBER: _ClassVar[int]
    name: str
    offset: int
    data: bytes
    bytes: int
    def __init__(self, name: _Optional[str] = ..., offset: _Optional[int] = ..., data: _Optional[bytes] = ..., bytes: _Optional[int] = ...) -> None: ...

class BackupFiles(_message.Message):
    __slots__ = ("backups", "folder", "upload_bytes")
    BACKUPS_FIELD_NUMBER: _ClassVar[int]
    FOLDER_FIELD_NUMBER: _ClassVar[int]
    UPLOAD_BYTES_FIELD_NUMBER: _ClassVar[int]
    backups: _containers.RepeatedCompositeFieldContainer[BackupFile]
    folder: str
    upload_bytes: int
    def __init__(self, backups: _Optional[_Iterable[_Union[BackupFile, _Mapping]]] = ..., folder: _Optional[str] = ..., upload_bytes: _Optional[int] = ...) -> None: ...

class RestoreRequest(_message.Message):
    __slots__ = ("name", "id", "dry_run", "other_campaign")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    OTHER_CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    name: str
    id: str
    dry_run: bool
    other_campaign: bool
    def __init__(self, name: _Optional[str] = ..., id: _Optional[str] = ..., dry_run: _Optional[bool] = ..., other_campaign: _Optional[bool] = ...) -> None: ...
