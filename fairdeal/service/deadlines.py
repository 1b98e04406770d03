"""How long the service waits, in seconds. docs/service.md says what happens at each deadline."""

WORK = 10.0  # for storage, or for a game's checker or bots
REQUEST = 10.0  # for a request's headers, and again for its body
OPTIONAL_WRITE = 1.0  # for a write that a read can be answered without
SLOWEST_DOWNLOAD = 100_000  # bytes a second
