"""Getting a round's signature: as a person typed it, or from the relays once it is due."""

import re
import time
from collections.abc import Sequence

from fairdeal.issue.draw.draw_times import duration, in_both_zones
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.errors import UnreadableError

CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
RELAYS = (
    "https://api.drand.sh",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
    "https://drand.cloudflare.com",
)

# For this many seconds after a round is due, a relay that lacks it may only be late, or this
# machine's clock fast. After that it is at fault.
GRACE = 60


class NotDueError(Exception):
    """The draw's round is not out yet. Try again later."""


class BeaconError(Exception):
    """No valid signature of the round could be had. That says nothing against the draw."""


class Watcher:
    """Is told how the fetching goes. This one shows nothing."""

    def waiting(self, seconds_left: float) -> None:
        pass

    def asking(self, relay: str) -> None:
        pass

    def skipped(self, relay: str, reason: str) -> None:
        """Called only once another relay has answered. Otherwise the error has every reason."""


def round_url(round_number: int, relay: str = RELAYS[0]) -> str:
    if relay.endswith("/v2"):
        return f"{relay}/beacons/quicknet/rounds/{round_number}"
    return f"{relay}/{CHAIN_HASH}/public/{round_number}"


def _require_library() -> None:
    try:
        import py_arkworks_bls12381  # noqa: F401
    except ImportError as error:
        raise BeaconError(f"py-arkworks-bls12381 is needed to check a round: {error}") from None


def _seconds_left(round_number: int) -> float:
    return beacon.due(round_number) - time.time()


def _require_due(round_number: int) -> None:
    if (left := _seconds_left(round_number)) > 0:
        due = in_both_zones(beacon.due(round_number))
        raise NotDueError(f"the draw is not due for {duration(left)}, at {due}")


def typed_signature(round_number: int, typed: str) -> str:
    """A true signature shows that its round is out, whatever this machine's clock says."""
    signature = "".join(typed.split()).strip("\"',").lower().removeprefix("0x")
    if re.fullmatch("[0-9a-f]{64}", signature):
        raise UnreadableError(
            "64 hex digits are a round's `randomness`; give its `signature`, of 96"
        )
    if not re.fullmatch("[0-9a-f]{96}", signature):
        raise UnreadableError(f"a round's signature is 96 hex digits, not {typed[:120]!r}")
    _require_library()
    if beacon.is_signature_of(round_number, signature):
        return signature
    _require_due(round_number)
    raise BeaconError(
        f"that is not drand's signature of round {round_number} of quicknet; copy it again from "
        f"{round_url(round_number)}"
    )


def fetched_signature(
    round_number: int,
    relay_urls: Sequence[str] | None,
    wait: bool,
    watcher: Watcher,
) -> str:
    """The first true signature that a relay gives. None stands for the built-in relays."""
    from fairdeal.issue.draw import relays  # It imports httpx, which is slow.

    given = RELAYS if relay_urls is None else relay_urls
    urls = list(dict.fromkeys(map(relays.checked_url, given)))
    if not urls:
        raise UnreadableError("the list of relays is empty")
    _require_library()
    # The clock is read at each step, since the machine may have slept.
    while wait and (left := _seconds_left(round_number)) > 0:
        watcher.waiting(left)
        time.sleep(min(1, left))
    _require_due(round_number)

    while True:
        faults: dict[str, relays.Fault] = {}
        for url in urls:
            watcher.asking(url)
            answer = relays.ask(url, round_number)
            if isinstance(answer, str):
                for relay, fault in faults.items():
                    watcher.skipped(relay, fault.reason)
                return answer
            faults[url] = answer
        is_just_due = -_seconds_left(round_number) < GRACE
        if not (wait and is_just_due):
            break
        time.sleep(1)

    said = "; ".join(f"{relay}: {fault.reason}" for relay, fault in faults.items())
    if is_just_due and any(fault.may_be_early for fault in faults.values()):
        raise NotDueError(
            f"round {round_number} is only just due, and no relay gave it yet ({said})"
        )
    raise BeaconError(f"no relay gave round {round_number} ({said})")
