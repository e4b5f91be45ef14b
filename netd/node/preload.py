"""Loads all that a node needs: once in the forkserver, whose nodes share the memory, or in each spawned process."""

import atexit
import gc
import multiprocessing
import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import Any

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the keeper's to act on, during these imports too
gc.disable()

from netd.campaign.load import rules_of  # noqa: E402
from netd.core.prep import Ldl  # noqa: E402
from netd.core.shapes import codec  # noqa: E402
from netd.node import forks, process  # noqa: E402, F401

with suppress(ValueError):  # the keeper reports a mistake in the prep
    _rules = rules_of(Path(os.environ[forks.CAMPAIGN_VARIABLE]))
    _shapes: list[Any] = [_rules.world_shape, _rules.site_shape, _rules.mail_shape, _rules.fort_shape, Ldl]
    _shapes += [_rules.system_shape, _rules.sheet_shape]  # for the GM's views
    for _shape in _shapes:
        codec(_shape)
if not multiprocessing.parent_process():
    atexit.register(os._exit, 0)  # the forkserver has nothing to tidy, and `down` waits for it
gc.freeze()  # or each node's collector would touch these pages, and so copy them
gc.enable()
