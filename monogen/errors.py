"""The errors that users see: each is one line that says what to do next."""


class MonogenError(Exception):
    """A fault in what the user gave or in their machine, not in monogen."""


class InputError(MonogenError):
    """Something in an input file that cannot be read."""

    def __init__(self, message: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message = message
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message
