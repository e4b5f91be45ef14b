"""Every RPC of the protos, with its types and its deadline."""

from netwire.v1 import gm_pb2 as gm
from netwire.v1 import internal_pb2 as internal
from netwire.v1 import join_pb2 as join
from netwire.v1 import play_pb2 as play
from netwire.v1 import prep_pb2 as prep
from netwire.v1 import view_pb2 as view
from netwire.wire import POLL_DEADLINE_S, Rpc

_LOBBY, _PLAY, _GM = "netd.v1.Lobby", "netd.v1.Play", "netd.v1.Gm"
_KEEPER, _NODE = "netd.internal.Keeper", "netd.internal.Node"

ENTER = Rpc(_LOBBY, "Enter", play.EnterRequest, play.Entrance)
WATCH = Rpc(_LOBBY, "Watch", play.LookRequest, play.Party, POLL_DEADLINE_S)
REPLAY = Rpc(_LOBBY, "Replay", play.ReplayRequest, play.Frames, POLL_DEADLINE_S)

ORDER = Rpc(_PLAY, "Order", play.OrderRequest, view.View, POLL_DEADLINE_S, streamed=True)
LOOK = Rpc(_PLAY, "Look", play.LookRequest, view.View, POLL_DEADLINE_S, streamed=True)

CALLS = Rpc("netd.v1.Stream", "Calls", play.Bundle, play.Bundle)

STATUS = Rpc(_GM, "Status", play.LookRequest, gm.NetStatus, POLL_DEADLINE_S)
LOG = Rpc(_GM, "Log", gm.LogRequest, gm.LogPage, POLL_DEADLINE_S)
CLOCK = Rpc(_GM, "Clock", gm.ClockRequest, gm.NetStatus, POLL_DEADLINE_S)
POPUP = Rpc(_GM, "Popup", gm.PopupRequest, gm.NetStatus, POLL_DEADLINE_S)
SET_LINK = Rpc(_GM, "SetLink", gm.LinkRequest, gm.NetStatus, POLL_DEADLINE_S)
INSPECT = Rpc(_GM, "Inspect", gm.InspectRequest, view.View)
GM_ORDER = Rpc(_GM, "Order", gm.GmOrderRequest, view.View, POLL_DEADLINE_S)
DO = Rpc(_GM, "Do", gm.DoRequest, gm.NetStatus, POLL_DEADLINE_S)
STORY = Rpc(_GM, "Story", gm.Nothing, gm.StoryStatus)
WHY = Rpc(_GM, "Why", gm.Text, gm.TriggerStatus)
ANSWER = Rpc(_GM, "Answer", gm.AnswerRequest, gm.NetStatus, POLL_DEADLINE_S)
REWIND = Rpc(_GM, "Rewind", gm.RewindRequest, gm.NetStatus, POLL_DEADLINE_S)
HISTORY = Rpc(_GM, "History", gm.Nothing, gm.Deeds)
UNDO = Rpc(_GM, "Undo", gm.UndoRequest, gm.NetStatus, POLL_DEADLINE_S)
REDO = Rpc(_GM, "Redo", gm.RedoRequest, gm.NetStatus, POLL_DEADLINE_S)
APPLY = Rpc(_GM, "Apply", gm.ApplyRequest, gm.Changes, 120)
INVITE = Rpc(_GM, "Invite", play.Seat, gm.Invitation)
REVOKE = Rpc(_GM, "Revoke", play.Seat, gm.Invitations)
SEATS = Rpc(_GM, "Seats", gm.Nothing, gm.Invitations)
CODE = Rpc(_GM, "Code", gm.CodeRequest, play.JoinCode)
DECIDE = Rpc(_GM, "Decide", gm.Decision, gm.Invitation, 120)
RECAP = Rpc(_GM, "Recap", gm.RecapRequest, gm.Text)
DIGEST = Rpc(_GM, "Digest", gm.DigestRequest, gm.Summary, 120)
END_NIGHT = Rpc(_GM, "EndNight", gm.EndNightRequest, gm.Summary, 120)
LIST_TARGETS = Rpc(_GM, "ListTargets", gm.Nothing, gm.Targets)
ADD_TARGET = Rpc(_GM, "AddTarget", gm.AddTargetRequest, gm.Target, POLL_DEADLINE_S)
REMOVE_TARGET = Rpc(_GM, "RemoveTarget", gm.TargetNumber, gm.Targets)
TEST_TARGETS = Rpc(_GM, "TestTargets", gm.TargetNumber, gm.Targets, POLL_DEADLINE_S)
BACKUP = Rpc(_GM, "Backup", gm.Nothing, gm.Text, 600)
LIST_BACKUPS = Rpc(_GM, "ListBackups", gm.Nothing, gm.BackupFiles)
RESTORE = Rpc(_GM, "Restore", gm.RestoreRequest, gm.BackupFile, 600)
DOWNLOAD_BACKUP = Rpc(_GM, "DownloadBackup", gm.BackupPart, gm.BackupPart)
UPLOAD_BACKUP = Rpc(_GM, "UploadBackup", gm.BackupPart, gm.BackupFile, 600)
STOP = Rpc(_GM, "Stop", gm.Nothing, gm.Nothing)

PREP_LIST = Rpc("netd.v1.Prep", "List", gm.Nothing, prep.Subjects, 120)
PREP_EDIT = Rpc("netd.v1.Prep", "Edit", prep.EditRequest, prep.Draft, 120)
PREP_INDEX = Rpc("netd.v1.Prep", "Index", gm.Nothing, prep.Contents, 120)
PREP_RENAME = Rpc("netd.v1.Prep", "Rename", prep.RenameRequest, prep.Revision, 120)
PREP_REMOVE = Rpc("netd.v1.Prep", "Remove", prep.RemoveRequest, prep.Revision, 120)
PREP_CHOOSE = Rpc("netd.v1.Prep", "Choose", prep.Lookup, prep.Options, 120)
PREP_PLAN = Rpc("netd.v1.Prep", "Plan", prep.Timing, prep.Timing)
PREP_POPUP = Rpc("netd.v1.Prep", "MakePopup", prep.NewPopup, prep.MadePopup, 120)
PREP_OUTLINE = Rpc("netd.v1.Prep", "Outline", gm.Nothing, prep.StoryOutline, 120)
PREP_IMPORT = Rpc("netd.v1.Prep", "Import", prep.ImportRequest, prep.Imported, 120)
PREP_EXPORT = Rpc("netd.v1.Prep", "Export", prep.ExportRequest, prep.Exported, 120)
PREP_PACK = Rpc("netd.v1.Prep", "Pack", prep.PackRequest, prep.Packed, 120)
PREP_ADVENTURES = Rpc("netd.v1.Prep", "ListAdventures", gm.Nothing, prep.Adventures)
PREP_GENERATE = Rpc("netd.v1.Prep", "Generate", prep.GenerateRequest, prep.Generated, 120)
PREP_RATINGS = Rpc("netd.v1.Prep", "ListRatings", gm.Nothing, prep.Ratings)
PREP_PLAYTEST = Rpc("netd.v1.Prep", "RunPlaytest", prep.PlaytestRequest, prep.Playtest, POLL_DEADLINE_S)
PREP_ESTIMATE = Rpc("netd.v1.Prep", "Estimate", prep.OddsRequest, prep.Odds, POLL_DEADLINE_S)

JOIN_CHOOSE = Rpc("netd.v1.Join", "Choose", gm.Nothing, join.RunnerChoices, POLL_DEADLINE_S)
JOIN_ASK = Rpc("netd.v1.Join", "Ask", join.Application, join.Verdict, 120)
JOIN_WAIT = Rpc("netd.v1.Join", "Wait", gm.Text, join.Verdict, POLL_DEADLINE_S)
JOIN_WITHDRAW = Rpc("netd.v1.Join", "Withdraw", gm.Text, gm.Nothing)

HELLO = Rpc(_KEEPER, "Hello", internal.Greeting, internal.Briefing)
LOCATE = Rpc(_KEEPER, "Locate", gm.Text, gm.Text)
WHOIS = Rpc(_KEEPER, "Whois", gm.Text, play.Seat)
SUBMIT = Rpc(_KEEPER, "Submit", internal.Submission, internal.News, POLL_DEADLINE_S, streamed=True)

STEP = Rpc(_NODE, "Step", internal.Beat, internal.Report, POLL_DEADLINE_S, streamed=True)
PLAY_ON = Rpc(_NODE, "PlayOn", internal.Baton, internal.Reports, POLL_DEADLINE_S, streamed=True)
DELIVER = Rpc(_NODE, "Deliver", internal.Batch, gm.Nothing, streamed=True)
RELAY = Rpc(_NODE, "Relay", internal.Submission, view.View, POLL_DEADLINE_S, streamed=True)
PEEK = Rpc(_NODE, "Peek", internal.PeekRequest, view.View, streamed=True)
DRAW = Rpc(_NODE, "Draw", internal.DrawRequest, internal.Drawing, streamed=True)
COPY = Rpc(_NODE, "Copy", internal.Chunk, internal.Chunk, POLL_DEADLINE_S)

PING = Rpc("netd.internal.Pulse", "Ping", gm.Nothing, gm.Nothing)
HAND_OVER = Rpc("netd.internal.Placement", "HandOver", internal.Presence, internal.Handover, POLL_DEADLINE_S)
CALL_IN = Rpc("netd.internal.Placement", "CallIn", internal.Presence, gm.Nothing)

ALL = [each for each in list(globals().values()) if isinstance(each, Rpc)]
