from netwire.v1 import gm_pb2 as _gm_pb2
from netwire.v1 import prep_pb2 as _prep_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RunnerChoices(_message.Message):
    __slots__ = ("ready", "patterns", "import_bytes")
    class Ready(_message.Message):
        __slots__ = ("id", "name", "taken")
        ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        TAKEN_FIELD_NUMBER: _ClassVar[int]
        id: str
        name: str
        taken: bool
        def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., taken: _Optional[bool] = ...) -> None: ...
    class Pattern(_message.Message):
        __slots__ = ("id", "name", "numbers")
        ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        NUMBERS_FIELD_NUMBER: _ClassVar[int]
        id: str
        name: str
        numbers: _containers.RepeatedCompositeFieldContainer[RunnerChoices.Number]
        def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., numbers: _Optional[_Iterable[_Union[RunnerChoices.Number, _Mapping]]] = ...) -> None: ...
    class Number(_message.Message):
        __slots__ = ("path", "group", "label", "value")
        PATH_FIELD_NUMBER: _ClassVar[int]
        GROUP_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        path: str
        group: str
        label: str
        value: int
        def __init__(self, path: _Optional[str] = ..., group: _Optional[str] = ..., label: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    READY_FIELD_NUMBER: _ClassVar[int]
    PATTERNS_FIELD_NUMBER: _ClassVar[int]
    IMPORT_BYTES_FIELD_NUMBER: _ClassVar[int]
    ready: _containers.RepeatedCompositeFieldContainer[RunnerChoices.Ready]
    patterns: _containers.RepeatedCompositeFieldContainer[RunnerChoices.Pattern]
    import_bytes: int
    def __init__(self, ready: _Optional[_Iterable[_Union[RunnerChoices.Ready, _Mapping]]] = ..., patterns: _Optional[_Iterable[_Union[RunnerChoices.Pattern, _Mapping]]] = ..., import_bytes: _Optional[int] = ...) -> None: ...

class Application(_message.Message):
    __slots__ = ("ticket", "player", "runner", "name", "pattern", "numbers", "file")
    class NumbersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    TICKET_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    NUMBERS_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    player: str
    runner: str
    name: str
    pattern: str
    numbers: _containers.ScalarMap[str, int]
    file: _prep_pb2.Upload
    def __init__(self, ticket: _Optional[str] = ..., player: _Optional[str] = ..., runner: _Optional[str] = ..., name: _Optional[str] = ..., pattern: _Optional[str] = ..., numbers: _Optional[_Mapping[str, int]] = ..., file: _Optional[_Union[_prep_pb2.Upload, _Mapping]] = ...) -> None: ...

class Verdict(_message.Message):
    __slots__ = ("state", "invitation")
    class State(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        WAITING: _ClassVar[Verdict.State]
        AGREED: _ClassVar[Verdict.State]
        DECLINED: _ClassVar[Verdict.State]
    WAITING: Verdict.State
    AGREED: Verdict.State
    DECLINED: Verdict.State
    STATE_FIELD_NUMBER: _ClassVar[int]
    INVITATION_FIELD_NUMBER: _ClassVar[int]
    state: Verdict.State
    invitation: _gm_pb2.Invitation
    def __init__(self, state: _Optional[_Union[Verdict.State, str]] = ..., invitation: _Optional[_Union[_gm_pb2.Invitation, _Mapping]] = ...) -> None: ...
