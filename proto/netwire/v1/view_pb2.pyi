from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class View(_message.Message):
    __slots__ = ("turn", "time", "era", "pace", "runner", "name", "at", "jacked_in", "in_transit", "dead", "due", "peril", "line", "scene", "sheet", "offers", "verbs", "events", "cursor", "more", "question", "waiting_for", "standing", "refusal", "stamp", "chart", "door", "real_dice", "files", "settled", "away", "missed", "letters", "boards", "private", "unavailable", "shop", "loadout", "money", "currency", "jobs", "threat")
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    ERA_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    JACKED_IN_FIELD_NUMBER: _ClassVar[int]
    IN_TRANSIT_FIELD_NUMBER: _ClassVar[int]
    DEAD_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    PERIL_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    SCENE_FIELD_NUMBER: _ClassVar[int]
    SHEET_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    VERBS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    CHART_FIELD_NUMBER: _ClassVar[int]
    DOOR_FIELD_NUMBER: _ClassVar[int]
    REAL_DICE_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    MISSED_FIELD_NUMBER: _ClassVar[int]
    LETTERS_FIELD_NUMBER: _ClassVar[int]
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    UNAVAILABLE_FIELD_NUMBER: _ClassVar[int]
    SHOP_FIELD_NUMBER: _ClassVar[int]
    LOADOUT_FIELD_NUMBER: _ClassVar[int]
    MONEY_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    THREAT_FIELD_NUMBER: _ClassVar[int]
    turn: int
    time: str
    era: int
    pace: str
    runner: str
    name: str
    at: str
    jacked_in: bool
    in_transit: bool
    dead: bool
    due: bool
    peril: float
    line: _containers.RepeatedScalarFieldContainer[str]
    scene: Scene
    sheet: _containers.RepeatedCompositeFieldContainer[Section]
    offers: _containers.RepeatedCompositeFieldContainer[Offer]
    verbs: _containers.RepeatedCompositeFieldContainer[Verb]
    events: _containers.RepeatedCompositeFieldContainer[Event]
    cursor: int
    more: bool
    question: Question
    waiting_for: _containers.RepeatedScalarFieldContainer[str]
    standing: str
    refusal: str
    stamp: str
    chart: Chart
    door: str
    real_dice: bool
    files: _containers.RepeatedScalarFieldContainer[str]
    settled: bool
    away: bool
    missed: str
    letters: _containers.RepeatedCompositeFieldContainer[Letter]
    boards: _containers.RepeatedCompositeFieldContainer[Board]
    private: _containers.RepeatedScalarFieldContainer[str]
    unavailable: _containers.RepeatedCompositeFieldContainer[Offer]
    shop: _containers.RepeatedCompositeFieldContainer[Ware]
    loadout: Loadout
    money: float
    currency: str
    jobs: _containers.RepeatedCompositeFieldContainer[Job]
    threat: float
    def __init__(self, turn: _Optional[int] = ..., time: _Optional[str] = ..., era: _Optional[int] = ..., pace: _Optional[str] = ..., runner: _Optional[str] = ..., name: _Optional[str] = ..., at: _Optional[str] = ..., jacked_in: _Optional[bool] = ..., in_transit: _Optional[bool] = ..., dead: _Optional[bool] = ..., due: _Optional[bool] = ..., peril: _Optional[float] = ..., line: _Optional[_Iterable[str]] = ..., scene: _Optional[_Union[Scene, _Mapping]] = ..., sheet: _Optional[_Iterable[_Union[Section, _Mapping]]] = ..., offers: _Optional[_Iterable[_Union[Offer, _Mapping]]] = ..., verbs: _Optional[_Iterable[_Union[Verb, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[Event, _Mapping]]] = ..., cursor: _Optional[int] = ..., more: _Optional[bool] = ..., question: _Optional[_Union[Question, _Mapping]] = ..., waiting_for: _Optional[_Iterable[str]] = ..., standing: _Optional[str] = ..., refusal: _Optional[str] = ..., stamp: _Optional[str] = ..., chart: _Optional[_Union[Chart, _Mapping]] = ..., door: _Optional[str] = ..., real_dice: _Optional[bool] = ..., files: _Optional[_Iterable[str]] = ..., settled: _Optional[bool] = ..., away: _Optional[bool] = ..., missed: _Optional[str] = ..., letters: _Optional[_Iterable[_Union[Letter, _Mapping]]] = ..., boards: _Optional[_Iterable[_Union[Board, _Mapping]]] = ..., private: _Optional[_Iterable[str]] = ..., unavailable: _Optional[_Iterable[_Union[Offer, _Mapping]]] = ..., shop: _Optional[_Iterable[_Union[Ware, _Mapping]]] = ..., loadout: _Optional[_Union[Loadout, _Mapping]] = ..., money: _Optional[float] = ..., currency: _Optional[str] = ..., jobs: _Optional[_Iterable[_Union[Job, _Mapping]]] = ..., threat: _Optional[float] = ...) -> None: ...

class Letter(_message.Message):
    __slots__ = ("id", "author", "time", "text", "unread", "shared")
    ID_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    UNREAD_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    id: str
    author: str
    time: str
    text: str
    unread: bool
    shared: bool
    def __init__(self, id: _Optional[str] = ..., author: _Optional[str] = ..., time: _Optional[str] = ..., text: _Optional[str] = ..., unread: _Optional[bool] = ..., shared: _Optional[bool] = ...) -> None: ...

class Board(_message.Message):
    __slots__ = ("id", "name", "posts")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    posts: _containers.RepeatedCompositeFieldContainer[Post]
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., posts: _Optional[_Iterable[_Union[Post, _Mapping]]] = ...) -> None: ...

class Post(_message.Message):
    __slots__ = ("id", "author", "time", "text", "unread")
    ID_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    UNREAD_FIELD_NUMBER: _ClassVar[int]
    id: str
    author: str
    time: str
    text: str
    unread: bool
    def __init__(self, id: _Optional[str] = ..., author: _Optional[str] = ..., time: _Optional[str] = ..., text: _Optional[str] = ..., unread: _Optional[bool] = ...) -> None: ...

class Job(_message.Message):
    __slots__ = ("id", "state", "patron", "text", "goal", "progress", "pays", "advance", "deadline", "board", "taker", "private", "title", "kind", "subject", "system", "source", "met", "next_turn", "lacks_file")
    ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PATRON_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    PAYS_FIELD_NUMBER: _ClassVar[int]
    ADVANCE_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    TAKER_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    MET_FIELD_NUMBER: _ClassVar[int]
    NEXT_TURN_FIELD_NUMBER: _ClassVar[int]
    LACKS_FILE_FIELD_NUMBER: _ClassVar[int]
    id: str
    state: str
    patron: str
    text: str
    goal: str
    progress: str
    pays: int
    advance: int
    deadline: str
    board: str
    taker: str
    private: bool
    title: str
    kind: str
    subject: str
    system: str
    source: str
    met: bool
    next_turn: int
    lacks_file: bool
    def __init__(self, id: _Optional[str] = ..., state: _Optional[str] = ..., patron: _Optional[str] = ..., text: _Optional[str] = ..., goal: _Optional[str] = ..., progress: _Optional[str] = ..., pays: _Optional[int] = ..., advance: _Optional[int] = ..., deadline: _Optional[str] = ..., board: _Optional[str] = ..., taker: _Optional[str] = ..., private: _Optional[bool] = ..., title: _Optional[str] = ..., kind: _Optional[str] = ..., subject: _Optional[str] = ..., system: _Optional[str] = ..., source: _Optional[str] = ..., met: _Optional[bool] = ..., next_turn: _Optional[int] = ..., lacks_file: _Optional[bool] = ...) -> None: ...

class Scene(_message.Message):
    __slots__ = ("title", "text", "rows", "places", "paths", "things", "hint", "alarm", "hint_offer", "hint_value", "gauges")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    PATHS_FIELD_NUMBER: _ClassVar[int]
    THINGS_FIELD_NUMBER: _ClassVar[int]
    HINT_FIELD_NUMBER: _ClassVar[int]
    ALARM_FIELD_NUMBER: _ClassVar[int]
    HINT_OFFER_FIELD_NUMBER: _ClassVar[int]
    HINT_VALUE_FIELD_NUMBER: _ClassVar[int]
    GAUGES_FIELD_NUMBER: _ClassVar[int]
    title: str
    text: str
    rows: _containers.RepeatedScalarFieldContainer[str]
    places: _containers.RepeatedCompositeFieldContainer[Place]
    paths: _containers.RepeatedCompositeFieldContainer[Path]
    things: _containers.RepeatedCompositeFieldContainer[Thing]
    hint: str
    alarm: bool
    hint_offer: str
    hint_value: str
    gauges: _containers.RepeatedCompositeFieldContainer[Gauge]
    def __init__(self, title: _Optional[str] = ..., text: _Optional[str] = ..., rows: _Optional[_Iterable[str]] = ..., places: _Optional[_Iterable[_Union[Place, _Mapping]]] = ..., paths: _Optional[_Iterable[_Union[Path, _Mapping]]] = ..., things: _Optional[_Iterable[_Union[Thing, _Mapping]]] = ..., hint: _Optional[str] = ..., alarm: _Optional[bool] = ..., hint_offer: _Optional[str] = ..., hint_value: _Optional[str] = ..., gauges: _Optional[_Iterable[_Union[Gauge, _Mapping]]] = ...) -> None: ...

class Gauge(_message.Message):
    __slots__ = ("label", "value", "text", "fill", "warning")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FILL_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    label: str
    value: str
    text: str
    fill: float
    warning: bool
    def __init__(self, label: _Optional[str] = ..., value: _Optional[str] = ..., text: _Optional[str] = ..., fill: _Optional[float] = ..., warning: _Optional[bool] = ...) -> None: ...

class Place(_message.Message):
    __slots__ = ("id", "name", "text", "depth", "unexplored")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    UNEXPLORED_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    text: str
    depth: int
    unexplored: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., text: _Optional[str] = ..., depth: _Optional[int] = ..., unexplored: _Optional[bool] = ...) -> None: ...

class Path(_message.Message):
    __slots__ = ("a", "b", "label", "blocked")
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    a: str
    b: str
    label: str
    blocked: bool
    def __init__(self, a: _Optional[str] = ..., b: _Optional[str] = ..., label: _Optional[str] = ..., blocked: _Optional[bool] = ...) -> None: ...

class Thing(_message.Message):
    __slots__ = ("id", "name", "kind", "at", "text", "tags", "hostile", "hidden", "trail")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OTHER: _ClassVar[Thing.Kind]
        YOU: _ClassVar[Thing.Kind]
        RUNNER: _ClassVar[Thing.Kind]
        ICE: _ClassVar[Thing.Kind]
        PROGRAM: _ClassVar[Thing.Kind]
        GATE: _ClassVar[Thing.Kind]
        WALL: _ClassVar[Thing.Kind]
        FILE: _ClassVar[Thing.Kind]
        REMOTE: _ClassVar[Thing.Kind]
        CPU: _ClassVar[Thing.Kind]
        MEMORY: _ClassVar[Thing.Kind]
        LDL: _ClassVar[Thing.Kind]
        FORT: _ClassVar[Thing.Kind]
        PACKET: _ClassVar[Thing.Kind]
        SYSOP: _ClassVar[Thing.Kind]
        TERMINAL: _ClassVar[Thing.Kind]
    OTHER: Thing.Kind
    YOU: Thing.Kind
    RUNNER: Thing.Kind
    ICE: Thing.Kind
    PROGRAM: Thing.Kind
    GATE: Thing.Kind
    WALL: Thing.Kind
    FILE: Thing.Kind
    REMOTE: Thing.Kind
    CPU: Thing.Kind
    MEMORY: Thing.Kind
    LDL: Thing.Kind
    FORT: Thing.Kind
    PACKET: Thing.Kind
    SYSOP: Thing.Kind
    TERMINAL: Thing.Kind
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    HOSTILE_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    TRAIL_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    kind: Thing.Kind
    at: str
    text: str
    tags: _containers.RepeatedScalarFieldContainer[str]
    hostile: bool
    hidden: bool
    trail: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., kind: _Optional[_Union[Thing.Kind, str]] = ..., at: _Optional[str] = ..., text: _Optional[str] = ..., tags: _Optional[_Iterable[str]] = ..., hostile: _Optional[bool] = ..., hidden: _Optional[bool] = ..., trail: _Optional[_Iterable[str]] = ...) -> None: ...

class Section(_message.Message):
    __slots__ = ("title", "rows")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    title: str
    rows: _containers.RepeatedCompositeFieldContainer[Row]
    def __init__(self, title: _Optional[str] = ..., rows: _Optional[_Iterable[_Union[Row, _Mapping]]] = ...) -> None: ...

class Row(_message.Message):
    __slots__ = ("label", "value", "text", "thing", "fill")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    THING_FIELD_NUMBER: _ClassVar[int]
    FILL_FIELD_NUMBER: _ClassVar[int]
    label: str
    value: str
    text: str
    thing: str
    fill: float
    def __init__(self, label: _Optional[str] = ..., value: _Optional[str] = ..., text: _Optional[str] = ..., thing: _Optional[str] = ..., fill: _Optional[float] = ...) -> None: ...

class Offer(_message.Message):
    __slots__ = ("line", "label", "thing", "blank", "odds", "free", "intent", "goal", "route", "facts", "group", "price", "per", "pays", "warning", "confirm", "reason", "purpose")
    class Intent(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NONE: _ClassVar[Offer.Intent]
        PREPARE: _ClassVar[Offer.Intent]
        JACK_IN: _ClassVar[Offer.Intent]
        TRAVEL: _ClassVar[Offer.Intent]
        EXPLORE: _ClassVar[Offer.Intent]
        BREACH: _ClassVar[Offer.Intent]
        FIGHT: _ClassVar[Offer.Intent]
        TAKE: _ClassVar[Offer.Intent]
        OPERATE: _ClassVar[Offer.Intent]
        LEAVE: _ClassVar[Offer.Intent]
        JACK_OUT: _ClassVar[Offer.Intent]
        WAIT: _ClassVar[Offer.Intent]
        WATCH: _ClassVar[Offer.Intent]
        RETAKE: _ClassVar[Offer.Intent]
        ACCEPT: _ClassVar[Offer.Intent]
        JOB: _ClassVar[Offer.Intent]
        DELIVER: _ClassVar[Offer.Intent]
        OUTFIT: _ClassVar[Offer.Intent]
        RESTOCK: _ClassVar[Offer.Intent]
        RECOVER: _ClassVar[Offer.Intent]
    NONE: Offer.Intent
    PREPARE: Offer.Intent
    JACK_IN: Offer.Intent
    TRAVEL: Offer.Intent
    EXPLORE: Offer.Intent
    BREACH: Offer.Intent
    FIGHT: Offer.Intent
    TAKE: Offer.Intent
    OPERATE: Offer.Intent
    LEAVE: Offer.Intent
    JACK_OUT: Offer.Intent
    WAIT: Offer.Intent
    WATCH: Offer.Intent
    RETAKE: Offer.Intent
    ACCEPT: Offer.Intent
    JOB: Offer.Intent
    DELIVER: Offer.Intent
    OUTFIT: Offer.Intent
    RESTOCK: Offer.Intent
    RECOVER: Offer.Intent
    class Group(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SCENE: _ClassVar[Offer.Group]
        SHOP: _ClassVar[Offer.Group]
        LOADOUT: _ClassVar[Offer.Group]
        WORKSHOP: _ClassVar[Offer.Group]
        FILES: _ClassVar[Offer.Group]
        MAIL: _ClassVar[Offer.Group]
        JOBS: _ClassVar[Offer.Group]
        FENCE: _ClassVar[Offer.Group]
        RUNNER: _ClassVar[Offer.Group]
        SESSION: _ClassVar[Offer.Group]
        TYPED: _ClassVar[Offer.Group]
    SCENE: Offer.Group
    SHOP: Offer.Group
    LOADOUT: Offer.Group
    WORKSHOP: Offer.Group
    FILES: Offer.Group
    MAIL: Offer.Group
    JOBS: Offer.Group
    FENCE: Offer.Group
    RUNNER: Offer.Group
    SESSION: Offer.Group
    TYPED: Offer.Group
    LINE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    THING_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    ODDS_FIELD_NUMBER: _ClassVar[int]
    FREE_FIELD_NUMBER: _ClassVar[int]
    INTENT_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    PER_FIELD_NUMBER: _ClassVar[int]
    PAYS_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PURPOSE_FIELD_NUMBER: _ClassVar[int]
    line: str
    label: str
    thing: str
    blank: Blank
    odds: float
    free: bool
    intent: Offer.Intent
    goal: str
    route: _containers.RepeatedScalarFieldContainer[str]
    facts: _containers.RepeatedScalarFieldContainer[str]
    group: Offer.Group
    price: float
    per: str
    pays: float
    warning: str
    confirm: str
    reason: str
    purpose: Offer.Intent
    def __init__(self, line: _Optional[str] = ..., label: _Optional[str] = ..., thing: _Optional[str] = ..., blank: _Optional[_Union[Blank, _Mapping]] = ..., odds: _Optional[float] = ..., free: _Optional[bool] = ..., intent: _Optional[_Union[Offer.Intent, str]] = ..., goal: _Optional[str] = ..., route: _Optional[_Iterable[str]] = ..., facts: _Optional[_Iterable[str]] = ..., group: _Optional[_Union[Offer.Group, str]] = ..., price: _Optional[float] = ..., per: _Optional[str] = ..., pays: _Optional[float] = ..., warning: _Optional[str] = ..., confirm: _Optional[str] = ..., reason: _Optional[str] = ..., purpose: _Optional[_Union[Offer.Intent, str]] = ...) -> None: ...

class Blank(_message.Message):
    __slots__ = ("name", "kind", "example", "choices", "details", "preset", "least", "most", "price", "parts", "form")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TEXT: _ClassVar[Blank.Kind]
        NUMBER: _ClassVar[Blank.Kind]
        SQUARE: _ClassVar[Blank.Kind]
        CHOICE: _ClassVar[Blank.Kind]
        SYSTEM: _ClassVar[Blank.Kind]
        LIST: _ClassVar[Blank.Kind]
        PARTS: _ClassVar[Blank.Kind]
    TEXT: Blank.Kind
    NUMBER: Blank.Kind
    SQUARE: Blank.Kind
    CHOICE: Blank.Kind
    SYSTEM: Blank.Kind
    LIST: Blank.Kind
    PARTS: Blank.Kind
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    EXAMPLE_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    PRESET_FIELD_NUMBER: _ClassVar[int]
    LEAST_FIELD_NUMBER: _ClassVar[int]
    MOST_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    name: str
    kind: Blank.Kind
    example: str
    choices: _containers.RepeatedScalarFieldContainer[str]
    details: _containers.RepeatedCompositeFieldContainer[Choice]
    preset: str
    least: int
    most: int
    price: float
    parts: _containers.RepeatedCompositeFieldContainer[Blank]
    form: Blank.Kind
    def __init__(self, name: _Optional[str] = ..., kind: _Optional[_Union[Blank.Kind, str]] = ..., example: _Optional[str] = ..., choices: _Optional[_Iterable[str]] = ..., details: _Optional[_Iterable[_Union[Choice, _Mapping]]] = ..., preset: _Optional[str] = ..., least: _Optional[int] = ..., most: _Optional[int] = ..., price: _Optional[float] = ..., parts: _Optional[_Iterable[_Union[Blank, _Mapping]]] = ..., form: _Optional[_Union[Blank.Kind, str]] = ...) -> None: ...

class Choice(_message.Message):
    __slots__ = ("id", "name", "text", "facts", "kind", "price", "per", "pays", "odds", "warning", "confirm", "reason")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    PER_FIELD_NUMBER: _ClassVar[int]
    PAYS_FIELD_NUMBER: _ClassVar[int]
    ODDS_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    text: str
    facts: _containers.RepeatedScalarFieldContainer[str]
    kind: str
    price: float
    per: str
    pays: float
    odds: float
    warning: str
    confirm: str
    reason: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., text: _Optional[str] = ..., facts: _Optional[_Iterable[str]] = ..., kind: _Optional[str] = ..., price: _Optional[float] = ..., per: _Optional[str] = ..., pays: _Optional[float] = ..., odds: _Optional[float] = ..., warning: _Optional[str] = ..., confirm: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class Ware(_message.Message):
    __slots__ = ("id", "name", "text", "facts", "kind", "deals")
    class Deal(_message.Message):
        __slots__ = ("line", "label", "price", "warning", "confirm", "reason")
        LINE_FIELD_NUMBER: _ClassVar[int]
        LABEL_FIELD_NUMBER: _ClassVar[int]
        PRICE_FIELD_NUMBER: _ClassVar[int]
        WARNING_FIELD_NUMBER: _ClassVar[int]
        CONFIRM_FIELD_NUMBER: _ClassVar[int]
        REASON_FIELD_NUMBER: _ClassVar[int]
        line: str
        label: str
        price: float
        warning: str
        confirm: str
        reason: str
        def __init__(self, line: _Optional[str] = ..., label: _Optional[str] = ..., price: _Optional[float] = ..., warning: _Optional[str] = ..., confirm: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    text: str
    facts: _containers.RepeatedScalarFieldContainer[str]
    kind: str
    deals: _containers.RepeatedCompositeFieldContainer[Ware.Deal]
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., text: _Optional[str] = ..., facts: _Optional[_Iterable[str]] = ..., kind: _Optional[str] = ..., deals: _Optional[_Iterable[_Union[Ware.Deal, _Mapping]]] = ...) -> None: ...

class Loadout(_message.Message):
    __slots__ = ("name", "unit", "used", "capacity", "items")
    class Item(_message.Message):
        __slots__ = ("thing", "name", "text", "facts", "kind", "size", "loaded")
        THING_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        FACTS_FIELD_NUMBER: _ClassVar[int]
        KIND_FIELD_NUMBER: _ClassVar[int]
        SIZE_FIELD_NUMBER: _ClassVar[int]
        LOADED_FIELD_NUMBER: _ClassVar[int]
        thing: str
        name: str
        text: str
        facts: _containers.RepeatedScalarFieldContainer[str]
        kind: str
        size: int
        loaded: bool
        def __init__(self, thing: _Optional[str] = ..., name: _Optional[str] = ..., text: _Optional[str] = ..., facts: _Optional[_Iterable[str]] = ..., kind: _Optional[str] = ..., size: _Optional[int] = ..., loaded: _Optional[bool] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    USED_FIELD_NUMBER: _ClassVar[int]
    CAPACITY_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    name: str
    unit: str
    used: int
    capacity: int
    items: _containers.RepeatedCompositeFieldContainer[Loadout.Item]
    def __init__(self, name: _Optional[str] = ..., unit: _Optional[str] = ..., used: _Optional[int] = ..., capacity: _Optional[int] = ..., items: _Optional[_Iterable[_Union[Loadout.Item, _Mapping]]] = ...) -> None: ...

class Verb(_message.Message):
    __slots__ = ("word", "help")
    WORD_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    word: str
    help: str
    def __init__(self, word: _Optional[str] = ..., help: _Optional[str] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("turn", "node", "kind", "text", "runner", "loud", "roll", "data", "echo", "routine", "private", "fold", "page", "offstage")
    class DataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TURN_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    LOUD_FIELD_NUMBER: _ClassVar[int]
    ROLL_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ECHO_FIELD_NUMBER: _ClassVar[int]
    ROUTINE_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    FOLD_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    OFFSTAGE_FIELD_NUMBER: _ClassVar[int]
    turn: int
    node: str
    kind: str
    text: str
    runner: str
    loud: bool
    roll: Roll
    data: _containers.ScalarMap[str, str]
    echo: bool
    routine: bool
    private: bool
    fold: int
    page: Page
    offstage: bool
    def __init__(self, turn: _Optional[int] = ..., node: _Optional[str] = ..., kind: _Optional[str] = ..., text: _Optional[str] = ..., runner: _Optional[str] = ..., loud: _Optional[bool] = ..., roll: _Optional[_Union[Roll, _Mapping]] = ..., data: _Optional[_Mapping[str, str]] = ..., echo: _Optional[bool] = ..., routine: _Optional[bool] = ..., private: _Optional[bool] = ..., fold: _Optional[int] = ..., page: _Optional[_Union[Page, _Mapping]] = ..., offstage: _Optional[bool] = ...) -> None: ...

class Page(_message.Message):
    __slots__ = ("title", "text", "sections")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    title: str
    text: str
    sections: _containers.RepeatedCompositeFieldContainer[Section]
    def __init__(self, title: _Optional[str] = ..., text: _Optional[str] = ..., sections: _Optional[_Iterable[_Union[Section, _Mapping]]] = ...) -> None: ...

class Roll(_message.Message):
    __slots__ = ("parts", "total", "needs", "success", "typed", "fixed", "tone", "verdict")
    class Tone(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NEUTRAL: _ClassVar[Roll.Tone]
        GOOD: _ClassVar[Roll.Tone]
        BAD: _ClassVar[Roll.Tone]
    NEUTRAL: Roll.Tone
    GOOD: Roll.Tone
    BAD: Roll.Tone
    class Part(_message.Message):
        __slots__ = ("label", "value")
        LABEL_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        label: str
        value: int
        def __init__(self, label: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    PARTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    NEEDS_FIELD_NUMBER: _ClassVar[int]
    SUCCESS_FIELD_NUMBER: _ClassVar[int]
    TYPED_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    TONE_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    parts: _containers.RepeatedCompositeFieldContainer[Roll.Part]
    total: int
    needs: str
    success: bool
    typed: bool
    fixed: bool
    tone: Roll.Tone
    verdict: str
    def __init__(self, parts: _Optional[_Iterable[_Union[Roll.Part, _Mapping]]] = ..., total: _Optional[int] = ..., needs: _Optional[str] = ..., success: _Optional[bool] = ..., typed: _Optional[bool] = ..., fixed: _Optional[bool] = ..., tone: _Optional[_Union[Roll.Tone, str]] = ..., verdict: _Optional[str] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("id", "text", "runner", "choices", "default")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    RUNNER_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    runner: str
    choices: _containers.RepeatedScalarFieldContainer[str]
    default: str
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., runner: _Optional[str] = ..., choices: _Optional[_Iterable[str]] = ..., default: _Optional[str] = ...) -> None: ...

class Chart(_message.Message):
    __slots__ = ("systems", "links", "owners")
    class OwnersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SYSTEMS_FIELD_NUMBER: _ClassVar[int]
    LINKS_FIELD_NUMBER: _ClassVar[int]
    OWNERS_FIELD_NUMBER: _ClassVar[int]
    systems: _containers.RepeatedCompositeFieldContainer[System]
    links: _containers.RepeatedCompositeFieldContainer[Link]
    owners: _containers.ScalarMap[str, str]
    def __init__(self, systems: _Optional[_Iterable[_Union[System, _Mapping]]] = ..., links: _Optional[_Iterable[_Union[Link, _Mapping]]] = ..., owners: _Optional[_Mapping[str, str]] = ...) -> None: ...

class System(_message.Message):
    __slots__ = ("id", "name", "kind", "region", "city", "x", "y", "facts", "offline", "closed", "private")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    REGION_FIELD_NUMBER: _ClassVar[int]
    CITY_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    kind: str
    region: str
    city: str
    x: float
    y: float
    facts: _containers.RepeatedScalarFieldContainer[str]
    offline: bool
    closed: bool
    private: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., kind: _Optional[str] = ..., region: _Optional[str] = ..., city: _Optional[str] = ..., x: _Optional[float] = ..., y: _Optional[float] = ..., facts: _Optional[_Iterable[str]] = ..., offline: _Optional[bool] = ..., closed: _Optional[bool] = ..., private: _Optional[bool] = ...) -> None: ...

class Link(_message.Message):
    __slots__ = ("a", "b", "private", "down")
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    DOWN_FIELD_NUMBER: _ClassVar[int]
    a: str
    b: str
    private: bool
    down: bool
    def __init__(self, a: _Optional[str] = ..., b: _Optional[str] = ..., private: _Optional[bool] = ..., down: _Optional[bool] = ...) -> None: ...
