"""The two ways a request is turned down without being a bug."""


class Refused(Exception):
    """A command cannot be played. The message tells the player why, and nothing has changed."""


class FileFault(Exception):
    """A user's file cannot be used. Carries every fault found, each naming the file."""

    def __init__(self, file: object, *faults: str) -> None:
        super().__init__("\n".join(f"{file}: {fault}" for fault in faults))
        self.file, self.faults = file, faults

    def __reduce__(self) -> tuple[object, ...]:
        """So that it keeps its message when a worker process raises it."""
        return FileFault, (self.file, *self.faults)
