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
    __slots__ = ("subject", "text", "revision", "changes", "save", "create", "copy_of", "id", "base", "settled", "quick")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    SAVE_FIELD_NUMBER: _ClassVar[int]
    CREATE_FIELD_NUMBER: _ClassVar[int]
    COPY_OF_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    BASE_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    QUICK_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    text: str
    revision: str
    changes: _containers.RepeatedCompositeFieldContainer[Change]
    save: bool
    create: bool
    copy_of: str
    id: str
    base: str
    settled: _containers.RepeatedCompositeFieldContainer[Conflict]
    quick: bool
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., text: _Optional[str] = ..., revision: _Optional[str] = ..., changes: _Optional[_Iterable[_Union[Change, _Mapping]]] = ..., save: _Optional[bool] = ..., create: _Optional[bool] = ..., copy_of: _Optional[str] = ..., id: _Optional[str] = ..., base: _Optional[str] = ..., settled: _Optional[_Iterable[_Union[Conflict, _Mapping]]] = ..., quick: _Optional[bool] = ...) -> None: ...

class Change(_message.Message):
    __slots__ = ("path", "value", "yaml", "brush", "square", "action")
    PATH_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    BRUSH_FIELD_NUMBER: _ClassVar[int]
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    path: _containers.RepeatedScalarFieldContainer[str]
    value: str
    yaml: bool
    brush: str
    square: str
    action: Action
    def __init__(self, path: _Optional[_Iterable[str]] = ..., value: _Optional[str] = ..., yaml: _Optional[bool] = ..., brush: _Optional[str] = ..., square: _Optional[str] = ..., action: _Optional[_Union[Action, _Mapping]] = ...) -> None: ...

class Conflict(_message.Message):
    __slots__ = ("path", "label", "mine", "theirs", "keep")
    class Side(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NEITHER: _ClassVar[Conflict.Side]
        MINE: _ClassVar[Conflict.Side]
        THEIRS: _ClassVar[Conflict.Side]
    NEITHER: Conflict.Side
    MINE: Conflict.Side
    THEIRS: Conflict.Side
    PATH_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    MINE_FIELD_NUMBER: _ClassVar[int]
    THEIRS_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    path: _containers.RepeatedScalarFieldContainer[str]
    label: str
    mine: str
    theirs: str
    keep: Conflict.Side
    def __init__(self, path: _Optional[_Iterable[str]] = ..., label: _Optional[str] = ..., mine: _Optional[str] = ..., theirs: _Optional[str] = ..., keep: _Optional[_Union[Conflict.Side, str]] = ...) -> None: ...

class Mistake(_message.Message):
    __slots__ = ("path", "text", "warning", "label", "subject", "file", "line")
    PATH_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    path: _containers.RepeatedScalarFieldContainer[str]
    text: str
    warning: bool
    label: str
    subject: Subject
    file: str
    line: int
    def __init__(self, path: _Optional[_Iterable[str]] = ..., text: _Optional[str] = ..., warning: _Optional[bool] = ..., label: _Optional[str] = ..., subject: _Optional[_Union[Subject, _Mapping]] = ..., file: _Optional[str] = ..., line: _Optional[int] = ...) -> None: ...

class Draft(_message.Message):
    __slots__ = ("subject", "file", "text", "revision", "form", "scene", "brushes", "facts", "errors", "warnings", "names", "export_formats", "base", "is_new", "saved", "merged", "conflicts", "mistakes", "summary", "route", "pieces", "goals")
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
    BASE_FIELD_NUMBER: _ClassVar[int]
    IS_NEW_FIELD_NUMBER: _ClassVar[int]
    SAVED_FIELD_NUMBER: _ClassVar[int]
    MERGED_FIELD_NUMBER: _ClassVar[int]
    CONFLICTS_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    GOALS_FIELD_NUMBER: _ClassVar[int]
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
    base: str
    is_new: bool
    saved: bool
    merged: bool
    conflicts: _containers.RepeatedCompositeFieldContainer[Conflict]
    mistakes: _containers.RepeatedCompositeFieldContainer[Mistake]
    summary: str
    route: _containers.RepeatedScalarFieldContainer[str]
    pieces: _containers.RepeatedCompositeFieldContainer[Piece]
    goals: _containers.RepeatedCompositeFieldContainer[Option]
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., file: _Optional[str] = ..., text: _Optional[str] = ..., revision: _Optional[str] = ..., form: _Optional[_Union[Field, _Mapping]] = ..., scene: _Optional[_Union[_view_pb2.Scene, _Mapping]] = ..., brushes: _Optional[_Iterable[_Union[Brush, _Mapping]]] = ..., facts: _Optional[_Iterable[str]] = ..., errors: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., names: _Optional[_Iterable[str]] = ..., export_formats: _Optional[_Iterable[str]] = ..., base: _Optional[str] = ..., is_new: _Optional[bool] = ..., saved: _Optional[bool] = ..., merged: _Optional[bool] = ..., conflicts: _Optional[_Iterable[_Union[Conflict, _Mapping]]] = ..., mistakes: _Optional[_Iterable[_Union[Mistake, _Mapping]]] = ..., summary: _Optional[str] = ..., route: _Optional[_Iterable[str]] = ..., pieces: _Optional[_Iterable[_Union[Piece, _Mapping]]] = ..., goals: _Optional[_Iterable[_Union[Option, _Mapping]]] = ...) -> None: ...

class Field(_message.Message):
    __slots__ = ("key", "kind", "value", "written", "required", "choices", "fields", "blank", "label", "help", "control", "default_value", "options", "lookup", "least", "most", "member", "absent", "errors", "warnings", "words", "action")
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
    class Control(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        LINE: _ClassVar[Field.Control]
        LONG_TEXT: _ClassVar[Field.Control]
        DRAWING: _ClassVar[Field.Control]
        WHOLE_NUMBER: _ClassVar[Field.Control]
        DECIMAL: _ClassVar[Field.Control]
        SWITCH: _ClassVar[Field.Control]
        PICK: _ClassVar[Field.Control]
        REFERENCE: _ClassVar[Field.Control]
        DURATION: _ClassVar[Field.Control]
        DATE: _ClassVar[Field.Control]
        CRON: _ClassVar[Field.Control]
        SCHEDULE: _ClassVar[Field.Control]
        DICE: _ClassVar[Field.Control]
        SQUARE: _ClassVar[Field.Control]
        PERCENT: _ClassVar[Field.Control]
        ACTION: _ClassVar[Field.Control]
        NESTED: _ClassVar[Field.Control]
        ITEMS: _ClassVar[Field.Control]
        ENTRIES: _ClassVar[Field.Control]
    LINE: Field.Control
    LONG_TEXT: Field.Control
    DRAWING: Field.Control
    WHOLE_NUMBER: Field.Control
    DECIMAL: Field.Control
    SWITCH: Field.Control
    PICK: Field.Control
    REFERENCE: Field.Control
    DURATION: Field.Control
    DATE: Field.Control
    CRON: Field.Control
    SCHEDULE: Field.Control
    DICE: Field.Control
    SQUARE: Field.Control
    PERCENT: Field.Control
    ACTION: Field.Control
    NESTED: Field.Control
    ITEMS: Field.Control
    ENTRIES: Field.Control
    KEY_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    FIELDS_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    LOOKUP_FIELD_NUMBER: _ClassVar[int]
    LEAST_FIELD_NUMBER: _ClassVar[int]
    MOST_FIELD_NUMBER: _ClassVar[int]
    MEMBER_FIELD_NUMBER: _ClassVar[int]
    ABSENT_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    key: str
    kind: Field.Kind
    value: str
    written: bool
    required: bool
    choices: _containers.RepeatedScalarFieldContainer[str]
    fields: _containers.RepeatedCompositeFieldContainer[Field]
    blank: str
    label: str
    help: str
    control: Field.Control
    default_value: str
    options: _containers.RepeatedCompositeFieldContainer[Option]
    lookup: Lookup
    least: float
    most: float
    member: Field
    absent: bool
    errors: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    words: str
    action: Action
    def __init__(self, key: _Optional[str] = ..., kind: _Optional[_Union[Field.Kind, str]] = ..., value: _Optional[str] = ..., written: _Optional[bool] = ..., required: _Optional[bool] = ..., choices: _Optional[_Iterable[str]] = ..., fields: _Optional[_Iterable[_Union[Field, _Mapping]]] = ..., blank: _Optional[str] = ..., label: _Optional[str] = ..., help: _Optional[str] = ..., control: _Optional[_Union[Field.Control, str]] = ..., default_value: _Optional[str] = ..., options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ..., lookup: _Optional[_Union[Lookup, _Mapping]] = ..., least: _Optional[float] = ..., most: _Optional[float] = ..., member: _Optional[_Union[Field, _Mapping]] = ..., absent: _Optional[bool] = ..., errors: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., words: _Optional[str] = ..., action: _Optional[_Union[Action, _Mapping]] = ...) -> None: ...

class Option(_message.Message):
    __slots__ = ("value", "label", "detail")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    value: str
    label: str
    detail: str
    def __init__(self, value: _Optional[str] = ..., label: _Optional[str] = ..., detail: _Optional[str] = ...) -> None: ...

class Options(_message.Message):
    __slots__ = ("options",)
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    options: _containers.RepeatedCompositeFieldContainer[Option]
    def __init__(self, options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ...) -> None: ...

class Lookup(_message.Message):
    __slots__ = ("lists", "only", "open", "system")
    LISTS_FIELD_NUMBER: _ClassVar[int]
    ONLY_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    lists: _containers.RepeatedScalarFieldContainer[str]
    only: _containers.RepeatedScalarFieldContainer[str]
    open: bool
    system: str
    def __init__(self, lists: _Optional[_Iterable[str]] = ..., only: _Optional[_Iterable[str]] = ..., open: _Optional[bool] = ..., system: _Optional[str] = ...) -> None: ...

class Contents(_message.Message):
    __slots__ = ("kinds", "entries", "chart", "mistakes", "home")
    class Kind(_message.Message):
        __slots__ = ("kind", "label", "plural", "help", "single", "paired")
        KIND_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        PLURAL_FIELD_NUMBER: _ClassVar[int]
        HELP_FIELD_NUMBER: _ClassVar[int]
        SINGLE_FIELD_NUMBER: _ClassVar[int]
        PAIRED_FIELD_NUMBER: _ClassVar[int]
        kind: str
        label: str
        plural: str
        help: str
        single: bool
        paired: bool
        def __init__(self, kind: _Optional[str] = ..., label: _Optional[str] = ..., plural: _Optional[str] = ..., help: _Optional[str] = ..., single: _Optional[bool] = ..., paired: _Optional[bool] = ...) -> None: ...
    class Entry(_message.Message):
        __slots__ = ("subject", "name", "detail", "stock", "hidden", "popup", "route")
        SUBJECT_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        DETAIL_FIELD_NUMBER: _ClassVar[int]
        STOCK_FIELD_NUMBER: _ClassVar[int]
        HIDDEN_FIELD_NUMBER: _ClassVar[int]
        POPUP_FIELD_NUMBER: _ClassVar[int]
        ROUTE_FIELD_NUMBER: _ClassVar[int]
        subject: Subject
        name: str
        detail: str
        stock: bool
        hidden: bool
        popup: bool
        route: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., name: _Optional[str] = ..., detail: _Optional[str] = ..., stock: _Optional[bool] = ..., hidden: _Optional[bool] = ..., popup: _Optional[bool] = ..., route: _Optional[_Iterable[str]] = ...) -> None: ...
    KINDS_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    HOME_FIELD_NUMBER: _ClassVar[int]
    kinds: _containers.RepeatedCompositeFieldContainer[Contents.Kind]
    entries: _containers.RepeatedCompositeFieldContainer[Contents.Entry]
    chart: _view_pb2.Chart
    mistakes: _containers.RepeatedCompositeFieldContainer[Mistake]
    home: str
    def __init__(self, kinds: _Optional[_Iterable[_Union[Contents.Kind, _Mapping]]] = ..., entries: _Optional[_Iterable[_Union[Contents.Entry, _Mapping]]] = ..., chart: _Optional[_Union[_view_pb2.Chart, _Mapping]] = ..., mistakes: _Optional[_Iterable[_Union[Mistake, _Mapping]]] = ..., home: _Optional[str] = ...) -> None: ...

class RenameRequest(_message.Message):
    __slots__ = ("subject", "name", "anew", "dry_run", "token", "id")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ANEW_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    name: str
    anew: bool
    dry_run: bool
    token: str
    id: str
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., name: _Optional[str] = ..., anew: _Optional[bool] = ..., dry_run: _Optional[bool] = ..., token: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class RemoveRequest(_message.Message):
    __slots__ = ("subject", "dry_run", "token", "id")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    dry_run: bool
    token: str
    id: str
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., dry_run: _Optional[bool] = ..., token: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class Revision(_message.Message):
    __slots__ = ("subject", "summary", "dependents", "in_play", "obstacles", "files", "token", "done")
    class Dependent(_message.Message):
        __slots__ = ("subject", "path", "text", "removed")
        SUBJECT_FIELD_NUMBER: _ClassVar[int]
        PATH_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        REMOVED_FIELD_NUMBER: _ClassVar[int]
        subject: Subject
        path: _containers.RepeatedScalarFieldContainer[str]
        text: str
        removed: bool
        def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., path: _Optional[_Iterable[str]] = ..., text: _Optional[str] = ..., removed: _Optional[bool] = ...) -> None: ...
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    DEPENDENTS_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    OBSTACLES_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    DONE_FIELD_NUMBER: _ClassVar[int]
    subject: Subject
    summary: str
    dependents: _containers.RepeatedCompositeFieldContainer[Revision.Dependent]
    in_play: _containers.RepeatedScalarFieldContainer[str]
    obstacles: _containers.RepeatedScalarFieldContainer[str]
    files: _containers.RepeatedScalarFieldContainer[str]
    token: str
    done: bool
    def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., summary: _Optional[str] = ..., dependents: _Optional[_Iterable[_Union[Revision.Dependent, _Mapping]]] = ..., in_play: _Optional[_Iterable[str]] = ..., obstacles: _Optional[_Iterable[str]] = ..., files: _Optional[_Iterable[str]] = ..., token: _Optional[str] = ..., done: _Optional[bool] = ...) -> None: ...

class Timing(_message.Message):
    __slots__ = ("repeat", "every", "time", "weekdays", "day", "after", "cron", "at", "zone", "lasts", "words", "next", "yaml")
    class Repeat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        AS_WRITTEN: _ClassVar[Timing.Repeat]
        ONCE: _ClassVar[Timing.Repeat]
        AFTER: _ClassVar[Timing.Repeat]
        MINUTES: _ClassVar[Timing.Repeat]
        HOURS: _ClassVar[Timing.Repeat]
        DAILY: _ClassVar[Timing.Repeat]
        WEEKLY: _ClassVar[Timing.Repeat]
        MONTHLY: _ClassVar[Timing.Repeat]
    AS_WRITTEN: Timing.Repeat
    ONCE: Timing.Repeat
    AFTER: Timing.Repeat
    MINUTES: Timing.Repeat
    HOURS: Timing.Repeat
    DAILY: Timing.Repeat
    WEEKLY: Timing.Repeat
    MONTHLY: Timing.Repeat
    REPEAT_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    WEEKDAYS_FIELD_NUMBER: _ClassVar[int]
    DAY_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    CRON_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    LASTS_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    NEXT_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    repeat: Timing.Repeat
    every: int
    time: str
    weekdays: _containers.RepeatedScalarFieldContainer[int]
    day: int
    after: str
    cron: str
    at: str
    zone: str
    lasts: str
    words: str
    next: _containers.RepeatedScalarFieldContainer[str]
    yaml: str
    def __init__(self, repeat: _Optional[_Union[Timing.Repeat, str]] = ..., every: _Optional[int] = ..., time: _Optional[str] = ..., weekdays: _Optional[_Iterable[int]] = ..., day: _Optional[int] = ..., after: _Optional[str] = ..., cron: _Optional[str] = ..., at: _Optional[str] = ..., zone: _Optional[str] = ..., lasts: _Optional[str] = ..., words: _Optional[str] = ..., next: _Optional[_Iterable[str]] = ..., yaml: _Optional[str] = ...) -> None: ...

class NewPopup(_message.Message):
    __slots__ = ("fort", "generate", "when", "runners", "everyone", "with_schedule", "dry_run", "id")
    FORT_FIELD_NUMBER: _ClassVar[int]
    GENERATE_FIELD_NUMBER: _ClassVar[int]
    WHEN_FIELD_NUMBER: _ClassVar[int]
    RUNNERS_FIELD_NUMBER: _ClassVar[int]
    EVERYONE_FIELD_NUMBER: _ClassVar[int]
    WITH_SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    fort: str
    generate: GenerateRequest
    when: Timing
    runners: _containers.RepeatedScalarFieldContainer[str]
    everyone: bool
    with_schedule: bool
    dry_run: bool
    id: str
    def __init__(self, fort: _Optional[str] = ..., generate: _Optional[_Union[GenerateRequest, _Mapping]] = ..., when: _Optional[_Union[Timing, _Mapping]] = ..., runners: _Optional[_Iterable[str]] = ..., everyone: _Optional[bool] = ..., with_schedule: _Optional[bool] = ..., dry_run: _Optional[bool] = ..., id: _Optional[str] = ...) -> None: ...

class MadePopup(_message.Message):
    __slots__ = ("fort", "when", "summary", "warnings")
    FORT_FIELD_NUMBER: _ClassVar[int]
    WHEN_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    fort: Generated.Fort
    when: Timing
    summary: str
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, fort: _Optional[_Union[Generated.Fort, _Mapping]] = ..., when: _Optional[_Union[Timing, _Mapping]] = ..., summary: _Optional[str] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class Action(_message.Message):
    __slots__ = ("usage", "slots")
    class SlotsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    USAGE_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    usage: str
    slots: _containers.ScalarMap[str, str]
    def __init__(self, usage: _Optional[str] = ..., slots: _Optional[_Mapping[str, str]] = ...) -> None: ...

class StoryOutline(_message.Message):
    __slots__ = ("nodes", "edges", "events", "actions")
    class Node(_message.Message):
        __slots__ = ("id", "kind", "label", "text", "subject")
        ID_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        SUBJECT_FIELD_NUMBER: _ClassVar[int]
        id: str
        kind: str
        label: str
        text: str
        subject: Subject
        def __init__(self, id: _Optional[str] = ..., kind: _Optional[str] = ..., label: _Optional[str] = ..., text: _Optional[str] = ..., subject: _Optional[_Union[Subject, _Mapping]] = ...) -> None: ...
    class Edge(_message.Message):
        __slots__ = ("source", "target", "label", "hinders")
        SOURCE_FIELD_NUMBER: _ClassVar[int]
        TARGET_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        HINDERS_FIELD_NUMBER: _ClassVar[int]
        source: str
        target: str
        label: str
        hinders: bool
        def __init__(self, source: _Optional[str] = ..., target: _Optional[str] = ..., label: _Optional[str] = ..., hinders: _Optional[bool] = ...) -> None: ...
    class EventForm(_message.Message):
        __slots__ = ("kind", "label", "filters", "data", "blanks", "common")
        KIND_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        FILTERS_FIELD_NUMBER: _ClassVar[int]
        DATA_FIELD_NUMBER: _ClassVar[int]
        BLANKS_FIELD_NUMBER: _ClassVar[int]
        COMMON_FIELD_NUMBER: _ClassVar[int]
        kind: str
        label: str
        filters: _containers.RepeatedScalarFieldContainer[str]
        data: _containers.RepeatedScalarFieldContainer[str]
        blanks: _containers.RepeatedScalarFieldContainer[str]
        common: bool
        def __init__(self, kind: _Optional[str] = ..., label: _Optional[str] = ..., filters: _Optional[_Iterable[str]] = ..., data: _Optional[_Iterable[str]] = ..., blanks: _Optional[_Iterable[str]] = ..., common: _Optional[bool] = ...) -> None: ...
    class ActionForm(_message.Message):
        __slots__ = ("usage", "words", "slots")
        USAGE_FIELD_NUMBER: _ClassVar[int]
        WORDS_FIELD_NUMBER: _ClassVar[int]
        SLOTS_FIELD_NUMBER: _ClassVar[int]
        usage: str
        words: str
        slots: _containers.RepeatedCompositeFieldContainer[Field]
        def __init__(self, usage: _Optional[str] = ..., words: _Optional[str] = ..., slots: _Optional[_Iterable[_Union[Field, _Mapping]]] = ...) -> None: ...
    NODES_FIELD_NUMBER: _ClassVar[int]
    EDGES_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    nodes: _containers.RepeatedCompositeFieldContainer[StoryOutline.Node]
    edges: _containers.RepeatedCompositeFieldContainer[StoryOutline.Edge]
    events: _containers.RepeatedCompositeFieldContainer[StoryOutline.EventForm]
    actions: _containers.RepeatedCompositeFieldContainer[StoryOutline.ActionForm]
    def __init__(self, nodes: _Optional[_Iterable[_Union[StoryOutline.Node, _Mapping]]] = ..., edges: _Optional[_Iterable[_Union[StoryOutline.Edge, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[StoryOutline.EventForm, _Mapping]]] = ..., actions: _Optional[_Iterable[_Union[StoryOutline.ActionForm, _Mapping]]] = ...) -> None: ...

class Upload(_message.Message):
    __slots__ = ("name", "content")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    content: bytes
    def __init__(self, name: _Optional[str] = ..., content: _Optional[bytes] = ...) -> None: ...

class ImportRequest(_message.Message):
    __slots__ = ("files", "at", "dry_run", "id", "places", "adventure", "replace_stock")
    class PlacesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    FILES_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    ADVENTURE_FIELD_NUMBER: _ClassVar[int]
    REPLACE_STOCK_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedCompositeFieldContainer[Upload]
    at: str
    dry_run: bool
    id: str
    places: _containers.ScalarMap[str, str]
    adventure: str
    replace_stock: bool
    def __init__(self, files: _Optional[_Iterable[_Union[Upload, _Mapping]]] = ..., at: _Optional[str] = ..., dry_run: _Optional[bool] = ..., id: _Optional[str] = ..., places: _Optional[_Mapping[str, str]] = ..., adventure: _Optional[str] = ..., replace_stock: _Optional[bool] = ...) -> None: ...

class PackRequest(_message.Message):
    __slots__ = ("forts", "whole", "name")
    FORTS_FIELD_NUMBER: _ClassVar[int]
    WHOLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    forts: _containers.RepeatedScalarFieldContainer[str]
    whole: bool
    name: str
    def __init__(self, forts: _Optional[_Iterable[str]] = ..., whole: _Optional[bool] = ..., name: _Optional[str] = ...) -> None: ...

class Packed(_message.Message):
    __slots__ = ("name", "text", "summary", "left_out")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    name: str
    text: str
    summary: str
    left_out: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., text: _Optional[str] = ..., summary: _Optional[str] = ..., left_out: _Optional[_Iterable[str]] = ...) -> None: ...

class Adventure(_message.Message):
    __slots__ = ("id", "rules", "name", "about", "evenings")
    ID_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ABOUT_FIELD_NUMBER: _ClassVar[int]
    EVENINGS_FIELD_NUMBER: _ClassVar[int]
    id: str
    rules: str
    name: str
    about: str
    evenings: int
    def __init__(self, id: _Optional[str] = ..., rules: _Optional[str] = ..., name: _Optional[str] = ..., about: _Optional[str] = ..., evenings: _Optional[int] = ...) -> None: ...

class Adventures(_message.Message):
    __slots__ = ("adventures",)
    ADVENTURES_FIELD_NUMBER: _ClassVar[int]
    adventures: _containers.RepeatedCompositeFieldContainer[Adventure]
    def __init__(self, adventures: _Optional[_Iterable[_Union[Adventure, _Mapping]]] = ...) -> None: ...

class Imported(_message.Message):
    __slots__ = ("files", "written", "warnings", "summary", "made", "in_play", "cities")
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
    class Made(_message.Message):
        __slots__ = ("subject", "name", "city")
        SUBJECT_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        CITY_FIELD_NUMBER: _ClassVar[int]
        subject: Subject
        name: str
        city: str
        def __init__(self, subject: _Optional[_Union[Subject, _Mapping]] = ..., name: _Optional[str] = ..., city: _Optional[str] = ...) -> None: ...
    class City(_message.Message):
        __slots__ = ("id", "name", "at")
        ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        AT_FIELD_NUMBER: _ClassVar[int]
        id: str
        name: str
        at: str
        def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., at: _Optional[str] = ...) -> None: ...
    FILES_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    MADE_FIELD_NUMBER: _ClassVar[int]
    IN_PLAY_FIELD_NUMBER: _ClassVar[int]
    CITIES_FIELD_NUMBER: _ClassVar[int]
    files: _containers.RepeatedCompositeFieldContainer[Imported.File]
    written: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    summary: str
    made: _containers.RepeatedCompositeFieldContainer[Imported.Made]
    in_play: _containers.RepeatedScalarFieldContainer[str]
    cities: _containers.RepeatedCompositeFieldContainer[Imported.City]
    def __init__(self, files: _Optional[_Iterable[_Union[Imported.File, _Mapping]]] = ..., written: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., summary: _Optional[str] = ..., made: _Optional[_Iterable[_Union[Imported.Made, _Mapping]]] = ..., in_play: _Optional[_Iterable[str]] = ..., cities: _Optional[_Iterable[_Union[Imported.City, _Mapping]]] = ...) -> None: ...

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
    __slots__ = ("id", "label", "kind", "blank", "gesture", "help", "lookup", "stacks")
    class Gesture(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        STROKE: _ClassVar[Brush.Gesture]
        TAP: _ClassVar[Brush.Gesture]
        JOIN: _ClassVar[Brush.Gesture]
    STROKE: Brush.Gesture
    TAP: Brush.Gesture
    JOIN: Brush.Gesture
    ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    GESTURE_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    LOOKUP_FIELD_NUMBER: _ClassVar[int]
    STACKS_FIELD_NUMBER: _ClassVar[int]
    id: str
    label: str
    kind: _view_pb2.Thing.Kind
    blank: _view_pb2.Blank
    gesture: Brush.Gesture
    help: str
    lookup: Lookup
    stacks: bool
    def __init__(self, id: _Optional[str] = ..., label: _Optional[str] = ..., kind: _Optional[_Union[_view_pb2.Thing.Kind, str]] = ..., blank: _Optional[_Union[_view_pb2.Blank, _Mapping]] = ..., gesture: _Optional[_Union[Brush.Gesture, str]] = ..., help: _Optional[str] = ..., lookup: _Optional[_Union[Lookup, _Mapping]] = ..., stacks: _Optional[bool] = ...) -> None: ...

class Piece(_message.Message):
    __slots__ = ("id", "name", "note", "program", "parts", "movable", "removable", "brushes")
    class Part(_message.Message):
        __slots__ = ("path",)
        PATH_FIELD_NUMBER: _ClassVar[int]
        path: _containers.RepeatedScalarFieldContainer[str]
        def __init__(self, path: _Optional[_Iterable[str]] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    MOVABLE_FIELD_NUMBER: _ClassVar[int]
    REMOVABLE_FIELD_NUMBER: _ClassVar[int]
    BRUSHES_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    note: str
    program: str
    parts: _containers.RepeatedCompositeFieldContainer[Piece.Part]
    movable: bool
    removable: bool
    brushes: _containers.RepeatedCompositeFieldContainer[Brush]
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., note: _Optional[str] = ..., program: _Optional[str] = ..., parts: _Optional[_Iterable[_Union[Piece.Part, _Mapping]]] = ..., movable: _Optional[bool] = ..., removable: _Optional[bool] = ..., brushes: _Optional[_Iterable[_Union[Brush, _Mapping]]] = ...) -> None: ...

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

class PlaytestRequest(_message.Message):
    __slots__ = ("runs", "days", "rest", "temperament", "seed", "tell", "ticket")
    RUNS_FIELD_NUMBER: _ClassVar[int]
    DAYS_FIELD_NUMBER: _ClassVar[int]
    REST_FIELD_NUMBER: _ClassVar[int]
    TEMPERAMENT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TELL_FIELD_NUMBER: _ClassVar[int]
    TICKET_FIELD_NUMBER: _ClassVar[int]
    runs: int
    days: int
    rest: str
    temperament: str
    seed: int
    tell: int
    ticket: str
    def __init__(self, runs: _Optional[int] = ..., days: _Optional[int] = ..., rest: _Optional[str] = ..., temperament: _Optional[str] = ..., seed: _Optional[int] = ..., tell: _Optional[int] = ..., ticket: _Optional[str] = ...) -> None: ...

class Playtest(_message.Message):
    __slots__ = ("ticket", "runs", "days", "jobs", "endings", "triggers", "never_fired", "deaths", "dead_ends", "money", "side_jobs", "dropped", "told", "faults")
    class Share(_message.Message):
        __slots__ = ("id", "share")
        ID_FIELD_NUMBER: _ClassVar[int]
        SHARE_FIELD_NUMBER: _ClassVar[int]
        id: str
        share: float
        def __init__(self, id: _Optional[str] = ..., share: _Optional[float] = ...) -> None: ...
    class Job(_message.Message):
        __slots__ = ("id", "offered", "tried", "done", "chance", "runs", "setbacks")
        ID_FIELD_NUMBER: _ClassVar[int]
        OFFERED_FIELD_NUMBER: _ClassVar[int]
        TRIED_FIELD_NUMBER: _ClassVar[int]
        DONE_FIELD_NUMBER: _ClassVar[int]
        CHANCE_FIELD_NUMBER: _ClassVar[int]
        RUNS_FIELD_NUMBER: _ClassVar[int]
        SETBACKS_FIELD_NUMBER: _ClassVar[int]
        id: str
        offered: float
        tried: float
        done: float
        chance: float
        runs: int
        setbacks: _containers.RepeatedCompositeFieldContainer[Odds.Count]
        def __init__(self, id: _Optional[str] = ..., offered: _Optional[float] = ..., tried: _Optional[float] = ..., done: _Optional[float] = ..., chance: _Optional[float] = ..., runs: _Optional[int] = ..., setbacks: _Optional[_Iterable[_Union[Odds.Count, _Mapping]]] = ...) -> None: ...
    class DeadEnd(_message.Message):
        __slots__ = ("text", "share", "first")
        TEXT_FIELD_NUMBER: _ClassVar[int]
        SHARE_FIELD_NUMBER: _ClassVar[int]
        FIRST_FIELD_NUMBER: _ClassVar[int]
        text: str
        share: float
        first: int
        def __init__(self, text: _Optional[str] = ..., share: _Optional[float] = ..., first: _Optional[int] = ...) -> None: ...
    class Money(_message.Message):
        __slots__ = ("day", "p10", "median", "p90")
        DAY_FIELD_NUMBER: _ClassVar[int]
        P10_FIELD_NUMBER: _ClassVar[int]
        MEDIAN_FIELD_NUMBER: _ClassVar[int]
        P90_FIELD_NUMBER: _ClassVar[int]
        day: int
        p10: float
        median: float
        p90: float
        def __init__(self, day: _Optional[int] = ..., p10: _Optional[float] = ..., median: _Optional[float] = ..., p90: _Optional[float] = ...) -> None: ...
    TICKET_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    DAYS_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    NEVER_FIRED_FIELD_NUMBER: _ClassVar[int]
    DEATHS_FIELD_NUMBER: _ClassVar[int]
    DEAD_ENDS_FIELD_NUMBER: _ClassVar[int]
    MONEY_FIELD_NUMBER: _ClassVar[int]
    SIDE_JOBS_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    TOLD_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    ticket: str
    runs: int
    days: int
    jobs: _containers.RepeatedCompositeFieldContainer[Playtest.Job]
    endings: _containers.RepeatedCompositeFieldContainer[Playtest.Share]
    triggers: _containers.RepeatedCompositeFieldContainer[Playtest.Share]
    never_fired: _containers.RepeatedScalarFieldContainer[str]
    deaths: _containers.RepeatedCompositeFieldContainer[Playtest.Share]
    dead_ends: _containers.RepeatedCompositeFieldContainer[Playtest.DeadEnd]
    money: _containers.RepeatedCompositeFieldContainer[Playtest.Money]
    side_jobs: float
    dropped: _containers.RepeatedScalarFieldContainer[str]
    told: _containers.RepeatedScalarFieldContainer[str]
    faults: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ticket: _Optional[str] = ..., runs: _Optional[int] = ..., days: _Optional[int] = ..., jobs: _Optional[_Iterable[_Union[Playtest.Job, _Mapping]]] = ..., endings: _Optional[_Iterable[_Union[Playtest.Share, _Mapping]]] = ..., triggers: _Optional[_Iterable[_Union[Playtest.Share, _Mapping]]] = ..., never_fired: _Optional[_Iterable[str]] = ..., deaths: _Optional[_Iterable[_Union[Playtest.Share, _Mapping]]] = ..., dead_ends: _Optional[_Iterable[_Union[Playtest.DeadEnd, _Mapping]]] = ..., money: _Optional[_Iterable[_Union[Playtest.Money, _Mapping]]] = ..., side_jobs: _Optional[float] = ..., dropped: _Optional[_Iterable[str]] = ..., told: _Optional[_Iterable[str]] = ..., faults: _Optional[_Iterable[str]] = ...) -> None: ...

class OddsRequest(_message.Message):
    __slots__ = ("target", "runner", "runs", "goal", "temperament", "seed", "ticket", "drafts", "design", "wanted")
    class DraftsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TARGET_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    TEMPERAMENT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    TICKET_FIELD_NUMBER: _ClassVar[int]
    DRAFTS_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    WANTED_FIELD_NUMBER: _ClassVar[int]
    target: str
    runner: str
    runs: int
    goal: str
    temperament: str
    seed: int
    ticket: str
    drafts: _containers.ScalarMap[str, str]
    design: GenerateRequest
    wanted: float
    def __init__(self, target: _Optional[str] = ..., runner: _Optional[str] = ..., runs: _Optional[int] = ..., goal: _Optional[str] = ..., temperament: _Optional[str] = ..., seed: _Optional[int] = ..., ticket: _Optional[str] = ..., drafts: _Optional[_Mapping[str, str]] = ..., design: _Optional[_Union[GenerateRequest, _Mapping]] = ..., wanted: _Optional[float] = ...) -> None: ...

class Odds(_message.Message):
    __slots__ = ("ticket", "runs", "goal", "success", "traced", "dead", "turns", "endings", "killers", "heat", "scene", "faults", "failed", "alarm", "clean", "design", "remarks")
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
        __slots__ = ("text", "runs", "result")
        TEXT_FIELD_NUMBER: _ClassVar[int]
        RUNS_FIELD_NUMBER: _ClassVar[int]
        RESULT_FIELD_NUMBER: _ClassVar[int]
        text: str
        runs: int
        result: str
        def __init__(self, text: _Optional[str] = ..., runs: _Optional[int] = ..., result: _Optional[str] = ...) -> None: ...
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
    FAILED_FIELD_NUMBER: _ClassVar[int]
    ALARM_FIELD_NUMBER: _ClassVar[int]
    CLEAN_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    REMARKS_FIELD_NUMBER: _ClassVar[int]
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
    failed: Odds.Share
    alarm: Odds.Share
    clean: Odds.Share
    design: GenerateRequest
    remarks: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ticket: _Optional[str] = ..., runs: _Optional[int] = ..., goal: _Optional[str] = ..., success: _Optional[_Union[Odds.Share, _Mapping]] = ..., traced: _Optional[_Union[Odds.Share, _Mapping]] = ..., dead: _Optional[_Union[Odds.Share, _Mapping]] = ..., turns: _Optional[_Union[Odds.Turns, _Mapping]] = ..., endings: _Optional[_Iterable[_Union[Odds.Count, _Mapping]]] = ..., killers: _Optional[_Iterable[_Union[Odds.Count, _Mapping]]] = ..., heat: _Optional[_Mapping[str, float]] = ..., scene: _Optional[_Union[_view_pb2.Scene, _Mapping]] = ..., faults: _Optional[_Iterable[str]] = ..., failed: _Optional[_Union[Odds.Share, _Mapping]] = ..., alarm: _Optional[_Union[Odds.Share, _Mapping]] = ..., clean: _Optional[_Union[Odds.Share, _Mapping]] = ..., design: _Optional[_Union[GenerateRequest, _Mapping]] = ..., remarks: _Optional[_Iterable[str]] = ...) -> None: ...
