from netwire.v1 import gm_pb2 as _gm_pb2
from netwire.v1 import view_pb2 as _view_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Subject(_message.Message):
    __slots__ = ("kind", "id")
    KIND_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    kind: str
    id: str
    def __init__(self, kind: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class Subjects(_message.Message):
    __slots__ = ("subjects",)
    SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    subjects: _containers.RepeatedCompositeFieldContainer[Subject]
    def __init__(self, subjects: _Optional[_Iterable[_Union[Subject, _Mapping]]] = ...) -> None: ...

class EditRequest(_message.Message):
    __slots__ = ("subject", "text", "revision", "changes", "save", "create", "copy_of", "id")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    SAVE_FIELD_NUMBER: _ClassVar[int]
    CREATE_FIELD_NUMBER: _ClassVar[int]
    COPY_OF_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    text: str
    revision: str
    changes: _containers.RepeatedCompositeFieldContainer[Change]
    save: bool
    create: bool
    copy_of: str
    id: str
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., text: _Optional[str] = ..., revision: _Optional[str] = ..., changes: _Optional[_Iterable[_Union[Change, _Mapping]]] = ..., save: _Optional[bool] = ..., create: _Optional[bool] = ..., copy_of: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class Change(_message.Message):
    __slots__ = ("path", "value", "yaml", "brush", "square")
    PATH_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    BRUSH_FIELD_NUMBER: _ClassVar[int]
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    path: _containers.RepeatedScalarFieldContainer[str]
    value: str
    yaml: bool
    brush: str
    square: str
    def __init__(self, path: _Optional[_Iterable[str]] = ..., value: _Optional[str] = ..., yaml: _Optional[bool] = ..., brush: _Optional[str] = ..., square: _Optional[str] = ...) -> None: ...

class Draft(_message.Message):
    __slots__ = ("subject", "file", "text", "revision", "form", "scene", "brushes", "facts", "errors", "warnings", "names", "export_formats")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    SCENE_FIELD_NUMBER: _ClassVar[int]
    BRUSHES_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    EXPORT_FORMATS_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    file: str
    text: str
    revision: str
    form: Field
    scene: _view_pb2.Scene
    brushes: _containers.RepeatedCompositeFieldContainer[Brush]
    facts: _containers.RepeatedScalarFieldContainer[str]
    errors: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    names: _containers.RepeatedScalarFieldContainer[str]
    export_formats: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., file: _Optional[str] = ..., text: _Optional[str] = ..., revision: _Optional[str] = ..., form: _Optional[_Union[Field, _Mapping]] = ..., scene: _Optional[_Union[_view_pb2.Scene, _Mapping]] = ..., brushes: _Optional[_Iterable[_Union[Brush, _Mapping]]] = ..., facts: _Optional[_Iterable[str]] = ..., errors: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., names: _Optional[_Iterable[str]] = ..., export_formats: _Optional[_Iterable[str]] = ...) -> None: ...

class Field(_message.Message):
    __slots__ = ("key", "kind", "value", "written", "required", "choices", "fields", "blank")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TEXT: _ClassVar[Field.Kind]
        NUMBER: _ClassVar[Field.Kind]
        CHOICE: _ClassVar[Field.Kind]
        GROUP: _ClassVar[Field.Kind]
        LIST: _ClassVar[Field.Kind]
        TABLE: _ClassVar[Field.Kind]
    TEXT: Field.Kind
    NUMBER: Field.Kind
    CHOICE: Field.Kind
    GROUP: Field.Kind
    LIST: Field.Kind
    TABLE: Field.Kind
    KEY_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    FIELDS_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    key: str
    kind: Field.Kind
    value: str
    written: bool
    required: bool
    choices: _containers.RepeatedScalarFieldContainer[str]
    fields: _containers.RepeatedCompositeFieldContainer[Field]
    blank: str
    def __init__(self, key: _Optional[str] = ..., kind: _Optional[_Union[Field.Kind, str]] = ..., value: _Optional[str] = ..., written: _Optional[bool] = ..., required: _Optional[bool] = ..., choices: _Optional[_Iterable[str]] = ..., fields: _Optional[_Iterable[_Union[Field, _Mapping]]] = ..., blank: _Optional[str] = ...) -> None: ...

class Upload(_message.Message):
    __slots__ = ("name", "content")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    content: bytes
    def __init__(self, name: _Optional[str] = ..., content: _Optional[bytes] = ...) -> None: ...

class ImportRequest(_message.Message):
    __slots__ = ("files", "at", "dry_run", "id")
    FILES_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedCompositeFieldContainer[Upload]
    at: str
    dry_run: bool
    id: str
    def __init__(self, files: _Optional[_Iterable[_Union[Upload, _Mapping]]] = ..., at: _Optional[str] = ..., dry_run: _Optional[bool] = ..., id: _Optional[str] = ...) -> None: ...

class Imported(_message.Message):
    __slots__ = ("files", "written", "warnings")
    class Remark(_message.Message):
        __slots__ = ("kind", "text", "about")
        KIND_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        ABOUT_FIELD_NUMBER: _ClassVar[int]
        kind: str
        text: str
        about: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, kind: _Optional[str] = ..., text: _Optional[str] = ..., about: _Optional[_Iterable[str]] = ...) -> None: ...
    class File(_message.Message):
        __slots__ = ("name", "format", "made", "remarks")
        NAME_FIELD_NUMBER: _ClassVar[int]
        FORMAT_FIELD_NUMBER: _ClassVar[int]
        MADE_FIELD_NUMBER: _ClassVar[int]
        REMARKS_FIELD_NUMBER: _ClassVar[int]
        name: str
        format: str
        made: _containers.RepeatedScalarFieldContainer[str]
        remarks: _containers.RepeatedCompositeFieldContainer[Imported.Remark]
        def __init__(self, name: _Optional[str] = ..., format: _Optional[str] = ..., made: _Optional[_Iterable[str]] = ..., remarks: _Optional[_Iterable[_Union[Imported.Remark, _Mapping]]] = ...) -> None: ...
    FILES_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedCompositeFieldContainer[Imported.File]
    written: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, files: _Optional[_Iterable[_Union[Imported.File, _Mapping]]] = ..., written: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class ExportRequest(_message.Message):
    __slots__ = ("fort", "format", "players")
    FORT_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    fort: str
    format: str
    players: bool
    def __init__(self, fort: _Optional[str] = ..., format: _Optional[str] = ..., players: _Optional[bool] = ...) -> None: ...

class Exported(_message.Message):
    __slots__ = ("name", "text", "dropped")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    name: str
    text: str
    dropped: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., text: _Optional[str] = ..., dropped: _Optional[_Iterable[str]] = ...) -> None: ...

class Brush(_message.Message):
    __slots__ = ("id", "label", "kind", "blank")
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    kind: _view_pb2.Thing.Kind
    blank: _view_pb2.Blank
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., kind: _Optional[_Union[_view_pb2.Thing.Kind, str]] = ..., blank: _Optional[_Union[_view_pb2.Blank, _Mapping]] = ...) -> None: ...

class Ratings(_message.Message):
    __slots__ = ("names",)
    NAMES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ...) -> None: ...

class GenerateRequest(_message.Message):
    __slots__ = ("name", "fill", "city", "rating", "difficulty", "owner", "popup", "cron", "length", "seed", "id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FILL_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    DIFFICULTY_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    POPUP_FIELD_NUMBER: _ClassVar[int]
    CRON_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    fill: int
    city: str
    rating: str
    difficulty: int
    owner: str
    popup: bool
    cron: str
    length: str
    seed: int
    id: str
    def __init__(self, name: _Optional[str] = ..., fill: _Optional[int] = ..., city: _Optional[str] = ..., rating: _Optional[str] = ..., difficulty: _Optional[int] = ..., owner: _Optional[str] = ..., popup: _Optional[bool] = ..., cron: _Optional[str] = ..., length: _Optional[str] = ..., seed: _Optional[int] = ..., id: _Optional[str] = ...) -> None: ...

class Generated(_message.Message):
    __slots__ = ("forts", "warnings")
    class Fort(_message.Message):
        __slots__ = ("id", "name", "rating", "file", "popup", "online", "facts")
        ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        RATING_FIELD_NUMBER: _ClassVar[int]
        FILE_FIELD_NUMBER: _ClassVar[int]
        POPUP_FIELD_NUMBER: _ClassVar[int]
        ONLINE_FIELD_NUMBER: _ClassVar[int]
        FACTS_FIELD_NUMBER: _ClassVar[int]
        id: str
        name: str
        rating: str
        file: str
        popup: bool
        online: bool
        facts: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., rating: _Optional[str] = ..., file: _Optional[str] = ..., popup: _Optional[bool] = ..., online: _Optional[bool] = ..., facts: _Optional[_Iterable[str]] = ...) -> None: ...
    FORTS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    forts: _containers.RepeatedCompositeFieldContainer[Generated.Fort]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, forts: _Optional[_Iterable[_Union[Generated.Fort, _Mapping]]] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class OddsRequest(_message.Message):
    __slots__ = ("target", "runner", "runs", "goal", "temperament", "seed", "ticket")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    TEMPERAMENT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TICKET_FIELD_NUMBER: _ClassVar[int]
    target: str
    runner: str
    runs: int
    goal: str
    temperament: str
    seed: int
    ticket: str
    def __init__(self, target: _Optional[str] = ..., runner: _Optional[str] = ..., runs: _Optional[int] = ..., goal: _Optional[str] = ..., temperament: _Optional[str] = ..., seed: _Optional[int] = ..., ticket: _Optional[str] = ...) -> None: ...

class Odds(_message.Message):
    __slots__ = ("ticket", "runs", "goal", "success", "traced", "dead", "turns", "endings", "killers", "heat", "scene", "faults")
    class Share(_message.Message):
        __slots__ = ("value", "low", "high")
        VALUE_FIELD_NUMBER: _ClassVar[int]
        LOW_FIELD_NUMBER: _ClassVar[int]
        HIGH_FIELD_NUMBER: _ClassVar[int]
        value: float
        low: float
        high: float
        def __init__(self, value: _Optional[float] = ..., low: _Optional[float] = ..., high: _Optional[float] = ...) -> None: ...
    class Count(_message.Message):
        __slots__ = ("text", "runs")
        TEXT_FIELD_NUMBER: _ClassVar[int]
        RUNS_FIELD_NUMBER: _ClassVar[int]
        text: str
        runs: int
        def __init__(self, text: _Optional[str] = ..., runs: _Optional[int] = ...) -> None: ...
    class Turns(_message.Message):
        __slots__ = ("p10", "median", "p90")
        P10_FIELD_NUMBER: _ClassVar[int]
        MEDIAN_FIELD_NUMBER: _ClassVar[int]
        P90_FIELD_NUMBER: _ClassVar[int]
        p10: int
        median: int
        p90: int
        def __init__(self, p10: _Optional[int] = ..., median: _Optional[int] = ..., p90: _Optional[int] = ...) -> None: ...
    class HeatEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    TICKET_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    SUCCESS_FIELD_NUMBER: _ClassVar[int]
    TRACED_FIELD_NUMBER: _ClassVar[int]
    DEAD_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    KILLERS_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    SCENE_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    runs: int
    goal: str
    success: Odds.Share
    traced: Odds.Share
    dead: Odds.Share
    turns: Odds.Turns
    endings: _containers.RepeatedCompositeFieldContainer[Odds.Count]
    killers: _containers.RepeatedCompositeFieldContainer[Odds.Count]
    heat: _containers.ScalarMap[str, float]
    scene: _view_pb2.Scene
    faults: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ticket: _Optional[str] = ..., runs: _Optional[int] = ..., goal: _Optional[str] = ..., success: _Optional[_Union[Odds.Share, _Mapping]] = ..., traced: _Optional[_Union[Odds.Share, _Mapping]] = ..., dead: _Optional[_Union[Odds.Share, _Mapping]] = ..., turns: _Optional[_Union[Odds.Turns, _Mapping]] = ..., endings: _Optional[_Iterable[_Union[Odds.Count, _Mapping]]] = ..., killers: _Optional[_Iterable[_Union[Odds.Count, _Mapping]]] = ..., heat: _Optional[_Mapping[str, float]] = ..., scene: _Optional[_Union[_view_pb2.Scene, _Mapping]] = ..., faults: _Optional[_Iterable[str]] = ...) -> None: ...
