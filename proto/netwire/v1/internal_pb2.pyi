from netwire.v1 import gm_pb2 as _gm_pb2
from netwire.v1 import play_pb2 as _play_pb2
from netwire.v1 import view_pb2 as _view_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Pass(_message.Message):
    __slots__ = ("keeper", "key", "identity")
    KEEPER_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_FIELD_NUMBER: _ClassVar[int]
    keeper: str
    key: str
    identity: Identity
    def __init__(self, keeper: _Optional[str] = ..., key: _Optional[str] = ..., identity: _Optional[_Union[Identity, _Mapping]] = ...) -> None: ...

class Presence(_message.Message):
    __slots__ = ("node", "host", "pid", "allocation", "address", "failure", "offset")
    NODE_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    PID_FIELD_NUMBER: _ClassVar[int]
    ALLOCATION_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    node: str
    host: str
    pid: int
    allocation: str
    address: str
    failure: str
    offset: int
    def __init__(self, node: _Optional[str] = ..., host: _Optional[str] = ..., pid: _Optional[int] = ..., allocation: _Optional[str] = ..., address: _Optional[str] = ..., failure: _Optional[str] = ..., offset: _Optional[int] = ...) -> None: ...

class Handover(_message.Message):
    __slots__ = ("keep", "data")
    KEEP_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    keep: bool
    data: bytes
    def __init__(self, keep: _Optional[bool] = ..., data: _Optional[bytes] = ...) -> None: ...

class Greeting(_message.Message):
    __slots__ = ("node", "address", "pid", "world")
    NODE_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    PID_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    node: str
    address: str
    pid: int
    world: int
    def __init__(self, node: _Optional[str] = ..., address: _Optional[str] = ..., pid: _Optional[int] = ..., world: _Optional[int] = ...) -> None: ...

class Briefing(_message.Message):
    __slots__ = ("rules", "world", "prep", "moment", "last_beat")
    RULES_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    PREP_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    LAST_BEAT_FIELD_NUMBER: _ClassVar[int]
    rules: str
    world: bytes
    prep: bytes
    moment: Moment
    last_beat: int
    def __init__(self, rules: _Optional[str] = ..., world: _Optional[bytes] = ..., prep: _Optional[bytes] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ..., last_beat: _Optional[int] = ...) -> None: ...

class Moment(_message.Message):
    __slots__ = ("turn", "world", "rewinds", "offline", "down", "real_dice", "ask_lethal", "salt", "open", "passable", "spare", "away", "rivals")
    TURN_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    REWINDS_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    DOWN_FIELD_NUMBER: _ClassVar[int]
    REAL_DICE_FIELD_NUMBER: _ClassVar[int]
    ASK_LETHAL_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    PASSABLE_FIELD_NUMBER: _ClassVar[int]
    SPARE_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    RIVALS_FIELD_NUMBER: _ClassVar[int]
    turn: int
    world: int
    rewinds: _containers.RepeatedScalarFieldContainer[int]
    offline: _containers.RepeatedScalarFieldContainer[str]
    down: _containers.RepeatedScalarFieldContainer[str]
    real_dice: _containers.RepeatedScalarFieldContainer[str]
    ask_lethal: bool
    salt: str
    open: _containers.RepeatedScalarFieldContainer[str]
    passable: _containers.RepeatedScalarFieldContainer[str]
    spare: bool
    away: _containers.RepeatedScalarFieldContainer[str]
    rivals: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, turn: _Optional[int] = ..., world: _Optional[int] = ..., rewinds: _Optional[_Iterable[int]] = ..., offline: _Optional[_Iterable[str]] = ..., down: _Optional[_Iterable[str]] = ..., real_dice: _Optional[_Iterable[str]] = ..., ask_lethal: _Optional[bool] = ..., salt: _Optional[str] = ..., open: _Optional[_Iterable[str]] = ..., passable: _Optional[_Iterable[str]] = ..., spare: _Optional[bool] = ..., away: _Optional[_Iterable[str]] = ..., rivals: _Optional[_Iterable[str]] = ...) -> None: ...

class Beat(_message.Message):
    __slots__ = ("node", "number", "passes", "moment", "inputs", "answers", "whereabouts", "horizon", "lease", "pins", "redoable")
    class WhereaboutsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NODE_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PASSES_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    WHEREABOUTS_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    LEASE_FIELD_NUMBER: _ClassVar[int]
    PINS_FIELD_NUMBER: _ClassVar[int]
    REDOABLE_FIELD_NUMBER: _ClassVar[int]
    node: str
    number: int
    passes: bool
    moment: Moment
    inputs: _containers.RepeatedCompositeFieldContainer[Input]
    answers: _containers.RepeatedScalarFieldContainer[str]
    whereabouts: _containers.ScalarMap[str, str]
    horizon: int
    lease: Lease
    pins: _containers.RepeatedScalarFieldContainer[int]
    redoable: bool
    def __init__(self, node: _Optional[str] = ..., number: _Optional[int] = ..., passes: _Optional[bool] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ..., inputs: _Optional[_Iterable[_Union[Input, _Mapping]]] = ..., answers: _Optional[_Iterable[str]] = ..., whereabouts: _Optional[_Mapping[str, str]] = ..., horizon: _Optional[int] = ..., lease: _Optional[_Union[Lease, _Mapping]] = ..., pins: _Optional[_Iterable[int]] = ..., redoable: _Optional[bool] = ...) -> None: ...

class Lease(_message.Message):
    __slots__ = ("first_beat", "last_turn", "due", "ends_at")
    class DueEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    FIRST_BEAT_FIELD_NUMBER: _ClassVar[int]
    LAST_TURN_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    ENDS_AT_FIELD_NUMBER: _ClassVar[int]
    first_beat: int
    last_turn: int
    due: _containers.ScalarMap[str, int]
    ends_at: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, first_beat: _Optional[int] = ..., last_turn: _Optional[int] = ..., due: _Optional[_Mapping[str, int]] = ..., ends_at: _Optional[_Iterable[str]] = ...) -> None: ...

class Baton(_message.Message):
    __slots__ = ("beat", "mail")
    BEAT_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    beat: Beat
    mail: Batch
    def __init__(self, beat: _Optional[_Union[Beat, _Mapping]] = ..., mail: _Optional[_Union[Batch, _Mapping]] = ...) -> None: ...

class Reports(_message.Message):
    __slots__ = ("reports",)
    REPORTS_FIELD_NUMBER: _ClassVar[int]
    reports: _containers.RepeatedCompositeFieldContainer[Report]
    def __init__(self, reports: _Optional[_Iterable[_Union[Report, _Mapping]]] = ...) -> None: ...

class Input(_message.Message):
    __slots__ = ("node", "runner", "order", "gm", "online", "flow", "change", "note", "halt", "told", "dealing", "answers", "by", "if_possible")
    class Order(_message.Message):
        __slots__ = ("text", "dice", "free", "program", "label")
        TEXT_FIELD_NUMBER: _ClassVar[int]
        DICE_FIELD_NUMBER: _ClassVar[int]
        FREE_FIELD_NUMBER: _ClassVar[int]
        PROGRAM_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        text: str
        dice: _containers.RepeatedScalarFieldContainer[int]
        free: bool
        program: str
        label: str
        def __init__(self, text: _Optional[str] = ..., dice: _Optional[_Iterable[int]] = ..., free: _Optional[bool] = ..., program: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...
    class Change(_message.Message):
        __slots__ = ("old", "new")
        OLD_FIELD_NUMBER: _ClassVar[int]
        NEW_FIELD_NUMBER: _ClassVar[int]
        old: bytes
        new: bytes
        def __init__(self, old: _Optional[bytes] = ..., new: _Optional[bytes] = ...) -> None: ...
    NODE_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    GM_FIELD_NUMBER: _ClassVar[int]
    ONLINE_FIELD_NUMBER: _ClassVar[int]
    FLOW_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    HALT_FIELD_NUMBER: _ClassVar[int]
    TOLD_FIELD_NUMBER: _ClassVar[int]
    DEALING_FIELD_NUMBER: _ClassVar[int]
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    IF_POSSIBLE_FIELD_NUMBER: _ClassVar[int]
    node: str
    runner: str
    order: Input.Order
    gm: str
    online: bool
    flow: str
    change: Input.Change
    note: _view_pb2.Event
    halt: bool
    told: _view_pb2.Event
    dealing: bytes
    answers: _containers.RepeatedScalarFieldContainer[str]
    by: str
    if_possible: bool
    def __init__(self, node: _Optional[str] = ..., runner: _Optional[str] = ..., order: _Optional[_Union[Input.Order, _Mapping]] = ..., gm: _Optional[str] = ..., online: _Optional[bool] = ..., flow: _Optional[str] = ..., change: _Optional[_Union[Input.Change, _Mapping]] = ..., note: _Optional[_Union[_view_pb2.Event, _Mapping]] = ..., halt: _Optional[bool] = ..., told: _Optional[_Union[_view_pb2.Event, _Mapping]] = ..., dealing: _Optional[bytes] = ..., answers: _Optional[_Iterable[str]] = ..., by: _Optional[str] = ..., if_possible: _Optional[bool] = ...) -> None: ...

class Entry(_message.Message):
    __slots__ = ("event", "seen", "to")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    event: _view_pb2.Event
    seen: _view_pb2.Event
    to: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, event: _Optional[_Union[_view_pb2.Event, _Mapping]] = ..., seen: _Optional[_Union[_view_pb2.Event, _Mapping]] = ..., to: _Optional[_Iterable[str]] = ...) -> None: ...

class Due(_message.Message):
    __slots__ = ("turn", "urgent")
    TURN_FIELD_NUMBER: _ClassVar[int]
    URGENT_FIELD_NUMBER: _ClassVar[int]
    turn: int
    urgent: bool
    def __init__(self, turn: _Optional[int] = ..., urgent: _Optional[bool] = ...) -> None: ...

class Report(_message.Message):
    __slots__ = ("question", "entries", "due", "recipients", "runners", "traffic", "watches_graph", "fault", "missed", "retired", "homes", "charts", "fixed", "system")
    class RecipientsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Due
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Due, _Mapping]] = ...) -> None: ...
    class HomesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class ChartsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    RECIPIENTS_FIELD_NUMBER: _ClassVar[int]
    RUNNERS_FIELD_NUMBER: _ClassVar[int]
    TRAFFIC_FIELD_NUMBER: _ClassVar[int]
    WATCHES_GRAPH_FIELD_NUMBER: _ClassVar[int]
    FAULT_FIELD_NUMBER: _ClassVar[int]
    MISSED_FIELD_NUMBER: _ClassVar[int]
    RETIRED_FIELD_NUMBER: _ClassVar[int]
    HOMES_FIELD_NUMBER: _ClassVar[int]
    CHARTS_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    question: _view_pb2.Question
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    due: Due
    recipients: _containers.MessageMap[str, Due]
    runners: _containers.RepeatedCompositeFieldContainer[_gm_pb2.RunnerStatus]
    traffic: _containers.RepeatedCompositeFieldContainer[_gm_pb2.Traffic]
    watches_graph: bool
    fault: str
    missed: _containers.RepeatedCompositeFieldContainer[Input]
    retired: _containers.RepeatedScalarFieldContainer[str]
    homes: _containers.ScalarMap[str, int]
    charts: _containers.ScalarMap[str, int]
    fixed: str
    system: int
    def __init__(self, question: _Optional[_Union[_view_pb2.Question, _Mapping]] = ..., entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., due: _Optional[_Union[Due, _Mapping]] = ..., recipients: _Optional[_Mapping[str, Due]] = ..., runners: _Optional[_Iterable[_Union[_gm_pb2.RunnerStatus, _Mapping]]] = ..., traffic: _Optional[_Iterable[_Union[_gm_pb2.Traffic, _Mapping]]] = ..., watches_graph: _Optional[bool] = ..., fault: _Optional[str] = ..., missed: _Optional[_Iterable[_Union[Input, _Mapping]]] = ..., retired: _Optional[_Iterable[str]] = ..., homes: _Optional[_Mapping[str, int]] = ..., charts: _Optional[_Mapping[str, int]] = ..., fixed: _Optional[str] = ..., system: _Optional[int] = ...) -> None: ...

class Batch(_message.Message):
    __slots__ = ("sender", "node", "beat", "rewinds", "mail")
    SENDER_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    BEAT_FIELD_NUMBER: _ClassVar[int]
    REWINDS_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    sender: str
    node: str
    beat: int
    rewinds: _containers.RepeatedScalarFieldContainer[int]
    mail: bytes
    def __init__(self, sender: _Optional[str] = ..., node: _Optional[str] = ..., beat: _Optional[int] = ..., rewinds: _Optional[_Iterable[int]] = ..., mail: _Optional[bytes] = ...) -> None: ...

class Chunk(_message.Message):
    __slots__ = ("node", "offset", "data")
    NODE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    node: str
    offset: int
    data: bytes
    def __init__(self, node: _Optional[str] = ..., offset: _Optional[int] = ..., data: _Optional[bytes] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("report", "mail")
    class MailEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: bytes
        def __init__(self, key: _Optional[str] = ..., value: _Optional[bytes] = ...) -> None: ...
    REPORT_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    report: Report
    mail: _containers.ScalarMap[str, bytes]
    def __init__(self, report: _Optional[_Union[Report, _Mapping]] = ..., mail: _Optional[_Mapping[str, bytes]] = ...) -> None: ...

class Submission(_message.Message):
    __slots__ = ("seat", "order", "node", "passed", "present", "free", "refusal", "final", "outlook", "label")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FIELD_NUMBER: _ClassVar[int]
    FREE_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    FINAL_FIELD_NUMBER: _ClassVar[int]
    OUTLOOK_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    seat: _play_pb2.Seat
    order: _play_pb2.OrderRequest
    node: str
    passed: _containers.RepeatedScalarFieldContainer[str]
    present: bool
    free: bool
    refusal: str
    final: bool
    outlook: bytes
    label: str
    def __init__(self, seat: _Optional[_Union[_play_pb2.Seat, _Mapping]] = ..., order: _Optional[_Union[_play_pb2.OrderRequest, _Mapping]] = ..., node: _Optional[str] = ..., passed: _Optional[_Iterable[str]] = ..., present: _Optional[bool] = ..., free: _Optional[bool] = ..., refusal: _Optional[str] = ..., final: _Optional[bool] = ..., outlook: _Optional[bytes] = ..., label: _Optional[str] = ...) -> None: ...

class News(_message.Message):
    __slots__ = ("view", "moment", "taken")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    view: _view_pb2.View
    moment: Moment
    taken: bool
    def __init__(self, view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ..., taken: _Optional[bool] = ...) -> None: ...

class PeekRequest(_message.Message):
    __slots__ = ("node", "moment", "runner", "as_player", "gm_order", "beat")
    NODE_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    AS_PLAYER_FIELD_NUMBER: _ClassVar[int]
    GM_ORDER_FIELD_NUMBER: _ClassVar[int]
    BEAT_FIELD_NUMBER: _ClassVar[int]
    node: str
    moment: Moment
    runner: str
    as_player: bool
    gm_order: str
    beat: int
    def __init__(self, node: _Optional[str] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ..., runner: _Optional[str] = ..., as_player: _Optional[bool] = ..., gm_order: _Optional[str] = ..., beat: _Optional[int] = ...) -> None: ...

class DrawRequest(_message.Message):
    __slots__ = ("node", "moment", "runner", "program", "chart")
    NODE_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    node: str
    moment: Moment
    runner: str
    program: str
    chart: bool
    def __init__(self, node: _Optional[str] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ..., runner: _Optional[str] = ..., program: _Optional[str] = ..., chart: _Optional[bool] = ...) -> None: ...

class Drawing(_message.Message):
    __slots__ = ("view", "chart", "reads")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    view: bytes
    chart: bytes
    reads: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, view: _Optional[bytes] = ..., chart: _Optional[bytes] = ..., reads: _Optional[_Iterable[str]] = ...) -> None: ...

class Ledger(_message.Message):
    __slots__ = ("beat", "turn", "world", "due", "runners", "traffic", "watchers", "cut", "timetable", "inputs", "open", "advance_to", "jump_to", "offline", "down", "jump_beats", "written_off", "parked", "advance_from", "away", "asking", "fixed", "story", "outings")
    class Traffics(_message.Message):
        __slots__ = ("traffic",)
        TRAFFIC_FIELD_NUMBER: _ClassVar[int]
        traffic: _containers.RepeatedCompositeFieldContainer[_gm_pb2.Traffic]
        def __init__(self, traffic: _Optional[_Iterable[_Union[_gm_pb2.Traffic, _Mapping]]] = ...) -> None: ...
    class DueEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Due
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Due, _Mapping]] = ...) -> None: ...
    class RunnersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _gm_pb2.RunnerStatus
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_gm_pb2.RunnerStatus, _Mapping]] = ...) -> None: ...
    class TrafficEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Ledger.Traffics
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Ledger.Traffics, _Mapping]] = ...) -> None: ...
    class AwayEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Absence
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Absence, _Mapping]] = ...) -> None: ...
    class FixedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class OutingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Outing
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Outing, _Mapping]] = ...) -> None: ...
    BEAT_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    RUNNERS_FIELD_NUMBER: _ClassVar[int]
    TRAFFIC_FIELD_NUMBER: _ClassVar[int]
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    TIMETABLE_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_TO_FIELD_NUMBER: _ClassVar[int]
    JUMP_TO_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    DOWN_FIELD_NUMBER: _ClassVar[int]
    JUMP_BEATS_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_OFF_FIELD_NUMBER: _ClassVar[int]
    PARKED_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FROM_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    ASKING_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    STORY_FIELD_NUMBER: _ClassVar[int]
    OUTINGS_FIELD_NUMBER: _ClassVar[int]
    beat: int
    turn: int
    world: int
    due: _containers.MessageMap[str, Due]
    runners: _containers.MessageMap[str, _gm_pb2.RunnerStatus]
    traffic: _containers.MessageMap[str, Ledger.Traffics]
    watchers: _containers.RepeatedScalarFieldContainer[str]
    cut: _containers.RepeatedScalarFieldContainer[str]
    timetable: bytes
    inputs: _containers.RepeatedCompositeFieldContainer[Input]
    open: _containers.RepeatedCompositeFieldContainer[Beat]
    advance_to: int
    jump_to: int
    offline: _containers.RepeatedScalarFieldContainer[str]
    down: _containers.RepeatedScalarFieldContainer[str]
    jump_beats: int
    written_off: _containers.RepeatedScalarFieldContainer[str]
    parked: _containers.RepeatedCompositeFieldContainer[Beat]
    advance_from: int
    away: _containers.MessageMap[str, Absence]
    asking: _containers.RepeatedCompositeFieldContainer[Asking]
    fixed: _containers.ScalarMap[str, str]
    story: int
    outings: _containers.MessageMap[str, Outing]
    def __init__(self, beat: _Optional[int] = ..., turn: _Optional[int] = ..., world: _Optional[int] = ..., due: _Optional[_Mapping[str, Due]] = ..., runners: _Optional[_Mapping[str, _gm_pb2.RunnerStatus]] = ..., traffic: _Optional[_Mapping[str, Ledger.Traffics]] = ..., watchers: _Optional[_Iterable[str]] = ..., cut: _Optional[_Iterable[str]] = ..., timetable: _Optional[bytes] = ..., inputs: _Optional[_Iterable[_Union[Input, _Mapping]]] = ..., open: _Optional[_Iterable[_Union[Beat, _Mapping]]] = ..., advance_to: _Optional[int] = ..., jump_to: _Optional[int] = ..., offline: _Optional[_Iterable[str]] = ..., down: _Optional[_Iterable[str]] = ..., jump_beats: _Optional[int] = ..., written_off: _Optional[_Iterable[str]] = ..., parked: _Optional[_Iterable[_Union[Beat, _Mapping]]] = ..., advance_from: _Optional[int] = ..., away: _Optional[_Mapping[str, Absence]] = ..., asking: _Optional[_Iterable[_Union[Asking, _Mapping]]] = ..., fixed: _Optional[_Mapping[str, str]] = ..., story: _Optional[int] = ..., outings: _Optional[_Mapping[str, Outing]] = ...) -> None: ...

class Outing(_message.Message):
    __slots__ = ("run", "cursor")
    RUN_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    run: bytes
    cursor: int
    def __init__(self, run: _Optional[bytes] = ..., cursor: _Optional[int] = ...) -> None: ...

class Night(_message.Message):
    __slots__ = ("party", "era", "beat", "turn")
    PARTY_FIELD_NUMBER: _ClassVar[int]
    ERA_FIELD_NUMBER: _ClassVar[int]
    BEAT_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    party: str
    era: int
    beat: int
    turn: int
    def __init__(self, party: _Optional[str] = ..., era: _Optional[int] = ..., beat: _Optional[int] = ..., turn: _Optional[int] = ...) -> None: ...

class Absence(_message.Message):
    __slots__ = ("turn", "cursor", "orders", "by_jump")
    TURN_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    ORDERS_FIELD_NUMBER: _ClassVar[int]
    BY_JUMP_FIELD_NUMBER: _ClassVar[int]
    turn: int
    cursor: int
    orders: _containers.RepeatedScalarFieldContainer[str]
    by_jump: bool
    def __init__(self, turn: _Optional[int] = ..., cursor: _Optional[int] = ..., orders: _Optional[_Iterable[str]] = ..., by_jump: _Optional[bool] = ...) -> None: ...

class Asking(_message.Message):
    __slots__ = ("beat", "question", "holds_turn", "asked_at")
    BEAT_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    HOLDS_TURN_FIELD_NUMBER: _ClassVar[int]
    ASKED_AT_FIELD_NUMBER: _ClassVar[int]
    beat: Beat
    question: _view_pb2.Question
    holds_turn: bool
    asked_at: float
    def __init__(self, beat: _Optional[_Union[Beat, _Mapping]] = ..., question: _Optional[_Union[_view_pb2.Question, _Mapping]] = ..., holds_turn: _Optional[bool] = ..., asked_at: _Optional[float] = ...) -> None: ...

class WorldVersion(_message.Message):
    __slots__ = ("rules", "world", "preps", "sheets", "story")
    class PrepsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: bytes
        def __init__(self, key: _Optional[str] = ..., value: _Optional[bytes] = ...) -> None: ...
    class SheetsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: bytes
        def __init__(self, key: _Optional[str] = ..., value: _Optional[bytes] = ...) -> None: ...
    RULES_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    PREPS_FIELD_NUMBER: _ClassVar[int]
    SHEETS_FIELD_NUMBER: _ClassVar[int]
    STORY_FIELD_NUMBER: _ClassVar[int]
    rules: str
    world: bytes
    preps: _containers.ScalarMap[str, bytes]
    sheets: _containers.ScalarMap[str, bytes]
    story: bytes
    def __init__(self, rules: _Optional[str] = ..., world: _Optional[bytes] = ..., preps: _Optional[_Mapping[str, bytes]] = ..., sheets: _Optional[_Mapping[str, bytes]] = ..., story: _Optional[bytes] = ...) -> None: ...

class Identity(_message.Message):
    __slots__ = ("authority", "certificate", "key")
    AUTHORITY_FIELD_NUMBER: _ClassVar[int]
    CERTIFICATE_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    authority: str
    certificate: str
    key: str
    def __init__(self, authority: _Optional[str] = ..., certificate: _Optional[str] = ..., key: _Optional[str] = ...) -> None: ...

class Undone(_message.Message):
    __slots__ = ("era", "text", "ledger", "held", "horizon")
    ERA_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    LEDGER_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    era: int
    text: str
    ledger: bytes
    held: bool
    horizon: int
    def __init__(self, era: _Optional[int] = ..., text: _Optional[str] = ..., ledger: _Optional[bytes] = ..., held: _Optional[bool] = ..., horizon: _Optional[int] = ...) -> None: ...

class KeeperSettings(_message.Message):
    __slots__ = ("tempo", "rewinds", "deadline", "node_key", "seats", "seats_made", "salt", "held", "paused_at", "calendar_wall", "calendar_turn", "undone", "horizon", "identity", "nights", "join_keys", "joining_closed")
    class SeatsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _play_pb2.Seat
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_play_pb2.Seat, _Mapping]] = ...) -> None: ...
    class JoinKeysEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TEMPO_FIELD_NUMBER: _ClassVar[int]
    REWINDS_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    NODE_KEY_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    SEATS_MADE_FIELD_NUMBER: _ClassVar[int]
    SALT_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    PAUSED_AT_FIELD_NUMBER: _ClassVar[int]
    CALENDAR_WALL_FIELD_NUMBER: _ClassVar[int]
    CALENDAR_TURN_FIELD_NUMBER: _ClassVar[int]
    UNDONE_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_FIELD_NUMBER: _ClassVar[int]
    NIGHTS_FIELD_NUMBER: _ClassVar[int]
    JOIN_KEYS_FIELD_NUMBER: _ClassVar[int]
    JOINING_CLOSED_FIELD_NUMBER: _ClassVar[int]
    tempo: _gm_pb2.Tempo
    rewinds: _containers.RepeatedScalarFieldContainer[int]
    deadline: float
    node_key: str
    seats: _containers.MessageMap[str, _play_pb2.Seat]
    seats_made: int
    salt: str
    held: bool
    paused_at: int
    calendar_wall: float
    calendar_turn: int
    undone: _containers.RepeatedCompositeFieldContainer[Undone]
    horizon: int
    identity: Identity
    nights: _containers.RepeatedCompositeFieldContainer[Night]
    join_keys: _containers.ScalarMap[str, str]
    joining_closed: bool
    def __init__(self, tempo: _Optional[_Union[_gm_pb2.Tempo, _Mapping]] = ..., rewinds: _Optional[_Iterable[int]] = ..., deadline: _Optional[float] = ..., node_key: _Optional[str] = ..., seats: _Optional[_Mapping[str, _play_pb2.Seat]] = ..., seats_made: _Optional[int] = ..., salt: _Optional[str] = ..., held: _Optional[bool] = ..., paused_at: _Optional[int] = ..., calendar_wall: _Optional[float] = ..., calendar_turn: _Optional[int] = ..., undone: _Optional[_Iterable[_Union[Undone, _Mapping]]] = ..., horizon: _Optional[int] = ..., identity: _Optional[_Union[Identity, _Mapping]] = ..., nights: _Optional[_Iterable[_Union[Night, _Mapping]]] = ..., join_keys: _Optional[_Mapping[str, str]] = ..., joining_closed: _Optional[bool] = ...) -> None: ...
