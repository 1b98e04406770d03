"""Asking one of drand's relays for a round. Nothing that it says is used unless it is checked."""

import queue
import re
import threading
from typing import NamedTuple

import httpx
import msgspec

from fairdeal.issue.draw import signatures
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import BeaconSignature
from fairdeal.protocol.errors import UnreadableError
from fairdeal.retries import transport_for

DEADLINE = 8.0  # seconds for a whole answer; a relay may hold the very next round for three
MAX_BYTES = 2**14  # A round is about 220.


class Fault(NamedTuple):
    """Why one relay gave no signature."""

    reason: str
    may_be_early: bool = False  # whether it answered as it does for a round that is not out


class _Round(msgspec.Struct):
    round: int
    signature: BeaconSignature


def checked_url(relay: str) -> str:
    """The relay's own address, even if it was copied with the chain's path."""
    try:
        url = httpx.URL(relay.strip())
        is_usable = url.scheme in ("http", "https") and url.host and not (url.query or url.fragment)
    except (httpx.InvalidURL, ValueError):
        is_usable = False
    if not is_usable:
        example = signatures.RELAYS[0]
        raise UnreadableError(f"a relay is an address such as {example}, not {relay[:80]!r}")
    chain = rf"(?<=/v2)/(beacons|chains)\b.*|/{signatures.CHAIN_HASH}.*"
    return re.sub(chain, "", str(url)).rstrip("/")


def _download(url: str) -> bytes | Fault:
    # The body is read raw, since a small compressed one could unpack to any size.
    headers = {"Accept-Encoding": "identity"}
    try:
        with (
            httpx.Client(transport=transport_for(url), timeout=2 * DEADLINE) as client,
            client.stream("GET", url, headers=headers) as response,
        ):
            if (status := response.status_code) in (404, 425):
                return Fault(f"it does not have the round (status {status})", may_be_early=True)
            if status != 200:
                return Fault(f"it answered with status {status}")
            body = b""
            for part in response.iter_raw():
                body += part
                if len(body) > MAX_BYTES:
                    return Fault("its answer is far too long for a round")
            return body
    # Besides its own errors, httpx lets out those of a bad proxy or host.
    except Exception as error:
        return Fault(f"it could not be reached ({str(error)[:120] or type(error).__name__})")


def _download_in_time(url: str) -> bytes | Fault:
    """httpx limits each read and not their sum, so a slow relay is left to a thread."""
    answers: queue.Queue[bytes | Fault] = queue.Queue()
    threading.Thread(target=lambda: answers.put(_download(url)), daemon=True).start()
    try:
        return answers.get(timeout=DEADLINE)
    except queue.Empty:
        return Fault(f"it did not answer within {DEADLINE:g} seconds")


def ask(relay: str, round_number: int) -> str | Fault:
    """The round's true signature, or what was wrong with this relay's answer."""
    body = _download_in_time(signatures.round_url(round_number, relay))
    if isinstance(body, Fault):
        return body
    try:
        answer = msgspec.json.decode(body, type=_Round)
    except (ValueError, RecursionError):
        return Fault("its answer is not a round of quicknet")
    if answer.round != round_number:
        return Fault(f"it sent round {answer.round} in place of {round_number}")
    if not beacon.is_signature_of(round_number, answer.signature):
        return Fault("it sent a signature that is not drand's for this round")
    return answer.signature
