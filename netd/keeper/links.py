"""Links that are shown to phones."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno

_ONLY_HERE = (
    "Phones cannot use this code, because the Net is open to this computer alone. "
    "Put this computer on the players' Wi-Fi, stop the Net with 'netd down', and start it again with:\n"
    "netd up --lan"
)


@lru_cache(maxsize=64)
def qr_rows(text: str) -> str:
    return "\n".join("".join(".#"[dark] for dark in row) for row in segno.make_qr(text).matrix)


def warning(link: str) -> str:
    return _ONLY_HERE if urlsplit(link).hostname in ("127.0.0.1", "localhost") else ""
