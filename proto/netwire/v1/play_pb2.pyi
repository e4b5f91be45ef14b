from netwire.v1 import view_pb2 as _view_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Bundle(_message.Message):
    __slots__ = ("calls",)
    CALLS_FIELD_NUMBER: _ClassVar[int]
    calls: _containers.RepeatedCompositeFieldContainer[Call]
    def __init__(self, calls: _Optional[_Iterable[_Union[Call, _Mapping]]] = ...) -> None: ...

class Call(_message.Message):
    __slots__ = ("id", "method", "message", "code", "error")
    ID_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    id: int
    method: str
    message: bytes
    code: int
    error: str
    def __init__(self, id: _Optional[int] = ..., method: _Optional[str] = ..., message: _Optional[bytes] = ..., code: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class Seat(_message.Message):
    __slots__ = ("id", "role", "runner", "program", "real_dice", "party", "player")
    class Role(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PLAYER: _ClassVar[Seat.Role]
        PILOT: _ClassVar[Seat.Role]
        SPECTATOR: _ClassVar[Seat.Role]
        GM: _ClassVar[Seat.Role]
        APPLICANT: _ClassVar[Seat.Role]
    PLAYER: Seat.Role
    PILOT: Seat.Role
    SPECTATOR: Seat.Role
    GM: Seat.Role
    APPLICANT: Seat.Role
    ID_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    REAL_DICE_FIELD_NUMBER: _ClassVar[int]
    PARTY_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    id: str
    role: Seat.Role
    runner: str
    program: str
    real_dice: bool
    party: str
    player: str
    def __init__(self, id: _Optional[str] = ..., role: _Optional[_Union[Seat.Role, str]] = ..., runner: _Optional[str] = ..., program: _Optional[str] = ..., real_dice: _Optional[bool] = ..., party: _Optional[str] = ..., player: _Optional[str] = ...) -> None: ...

class EnterRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Entrance(_message.Message):
    __slots__ = ("seat", "door", "campaign")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DOOR_FIELD_NUMBER: _ClassVar[int]
    CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    door: str
    campaign: str
    def __init__(self, seat: _Optional[_Union[Seat, _Mapping]] = ..., door: _Optional[str] = ..., campaign: _Optional[str] = ...) -> None: ...

class LookRequest(_message.Message):
    __slots__ = ("after", "until", "stamp", "wait_s", "chart", "brief")
    class Until(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        DUE: _ClassVar[LookRequest.Until]
        SETTLED: _ClassVar[LookRequest.Until]
        CHANGED: _ClassVar[LookRequest.Until]
        NOW: _ClassVar[LookRequest.Until]
    DUE: LookRequest.Until
    SETTLED: LookRequest.Until
    CHANGED: LookRequest.Until
    NOW: LookRequest.Until
    AFTER_FIELD_NUMBER: _ClassVar[int]
    UNTIL_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    WAIT_S_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    BRIEF_FIELD_NUMBER: _ClassVar[int]
    after: int
    until: LookRequest.Until
    stamp: str
    wait_s: float
    chart: bool
    brief: bool
    def __init__(self, after: _Optional[int] = ..., until: _Optional[_Union[LookRequest.Until, str]] = ..., stamp: _Optional[str] = ..., wait_s: _Optional[float] = ..., chart: _Optional[bool] = ..., brief: _Optional[bool] = ...) -> None: ...

class OrderRequest(_message.Message):
    __slots__ = ("text", "id", "dice", "question", "look")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DICE_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    text: str
    id: str
    dice: _containers.RepeatedScalarFieldContainer[int]
    question: str
    look: LookRequest
    def __init__(self, text: _Optional[str] = ..., id: _Optional[str] = ..., dice: _Optional[_Iterable[int]] = ..., question: _Optional[str] = ..., look: _Optional[_Union[LookRequest, _Mapping]] = ...) -> None: ...

class Party(_message.Message):
    __slots__ = ("campaign", "turn", "time", "era", "runners", "events", "cursor", "stamp", "waiting_for", "chart", "join")
    CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    ERA_FIELD_NUMBER: _ClassVar[int]
    RUNNERS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    JOIN_FIELD_NUMBER: _ClassVar[int]
    campaign: str
    turn: int
    time: str
    era: int
    runners: _containers.RepeatedCompositeFieldContainer[_view_pb2.View]
    events: _containers.RepeatedCompositeFieldContainer[_view_pb2.Event]
    cursor: int
    stamp: str
    waiting_for: _containers.RepeatedScalarFieldContainer[str]
    chart: _view_pb2.Chart
    join: JoinCode
    def __init__(self, campaign: _Optional[str] = ..., turn: _Optional[int] = ..., time: _Optional[str] = ..., era: _Optional[int] = ..., runners: _Optional[_Iterable[_Union[_view_pb2.View, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_view_pb2.Event, _Mapping]]] = ..., cursor: _Optional[int] = ..., stamp: _Optional[str] = ..., waiting_for: _Optional[_Iterable[str]] = ..., chart: _Optional[_Union[_view_pb2.Chart, _Mapping]] = ..., join: _Optional[_Union[JoinCode, _Mapping]] = ...) -> None: ...

class ReplayRequest(_message.Message):
    __slots__ = ("runner",)
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    runner: str
    def __init__(self, runner: _Optional[str] = ...) -> None: ...

class Frames(_message.Message):
    __slots__ = ("views",)
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    views: _containers.RepeatedCompositeFieldContainer[_view_pb2.View]
    def __init__(self, views: _Optional[_Iterable[_Union[_view_pb2.View, _Mapping]]] = ...) -> None: ...

class JoinCode(_message.Message):
    __slots__ = ("link", "invite", "rows", "warning")
    LINK_FIELD_NUMBER: _ClassVar[int]
    INVITE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    link: str
    invite: str
    rows: str
    warning: str
    def __init__(self, link: _Optional[str] = ..., invite: _Optional[str] = ..., rows: _Optional[str] = ..., warning: _Optional[str] = ...) -> None: ...
