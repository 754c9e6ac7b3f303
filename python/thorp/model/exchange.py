"""One HTTP request, on a thread of its own and with a deadline."""

from __future__ import annotations

import threading
import time

from thorp._extras import import_extra
from thorp.errors import OrderError

_LONGEST_REPLY = 1 << 20
_HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "identity"}


class Exchange:
    """A POST of `body`, or a GET without one, that starts at once."""

    def __init__(self, server: str, path: str, body: str | None, timeout: float) -> None:
        self._httpx = import_extra("httpx", "model", "asking a language model")
        self._server, self._timeout = server, timeout
        self._deadline = time.monotonic() + timeout
        self._reply: tuple[int, str] | None = None
        self._problem = f"did not answer within {timeout:g} seconds"
        # httpx times each read, which would let a server that trickles go on for ever.
        self._thread = threading.Thread(target=self._run, args=(path, body), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        """Whether `reply` would not wait."""
        return not self._thread.is_alive() or time.monotonic() >= self._deadline

    def reply(self) -> tuple[int, str]:
        """Wait for the status and the body, or raise `OrderError`."""
        self._thread.join(max(self._deadline - time.monotonic(), 0))
        if self._reply is None:
            raise OrderError(f"the language model at {self._server} {self._problem}")
        return self._reply

    def _run(self, path: str, body: str | None) -> None:
        try:
            self._receive(path, body)
        except self._httpx.TimeoutException:
            pass
        except self._httpx.ConnectError as failure:
            self._problem = f"cannot be reached ({failure}); start it with thorp model"
        except (self._httpx.HTTPError, self._httpx.InvalidURL) as failure:
            self._problem = f"gave no proper reply ({failure})"

    def _receive(self, path: str, body: str | None) -> None:
        received = bytearray()
        # A proxy that the environment names would be sent what players type.
        with self._httpx.stream(
            "GET" if body is None else "POST",
            self._server + path,
            content=body,
            headers=_HEADERS,
            timeout=self._timeout,
            trust_env=False,
        ) as response:
            for chunk in response.iter_raw():
                received += chunk
                if len(received) > _LONGEST_REPLY:
                    self._problem = f"sent more than {_LONGEST_REPLY:,} bytes"
                    return
                if time.monotonic() > self._deadline:
                    return
        self._reply = response.status_code, received.decode(errors="replace").replace("\0", "?")
