"""The Content Security Policy: a page may load nothing, and reach nothing, but its own host."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from cardgames.web.site import Site

# All that a policy can name. That leaves out IPv6 addresses.
_NAME_AND_PORT = re.compile(r"[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*(?::[0-9]{1,5})?")


def security_policy(site: Site, host_header: str, urls: Sequence[str]) -> str:
    """For a request with that Host header. `urls` are more that guests may have been given.

    Safari before 16 does not count a WebSocket as 'self', so the socket's origins are named.
    """
    url = urlsplit(site.url)
    own = [(url.scheme.replace("http", "ws"), url.netloc)]
    if site.is_own_origin(f"http://{host_header}", host_header, urls):
        own += [("ws", host_header), ("wss", host_header)]
    sockets = (f"{scheme}://{name}" for scheme, name in own if _NAME_AND_PORT.fullmatch(name))
    reachable = " ".join(dict.fromkeys(("'self'", *sockets)))
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        f" manifest-src 'self'; worker-src 'self'; connect-src {reachable};"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
