"""The one kind of error that is the input's fault rather than the program's."""


class SandboxError(ValueError):
    """A bad world, file or option. The message is one plain line naming the place and the cause."""


class AmbiguousLayout(SandboxError):
    """Arrays that can be read as P[s, a, s′] or as P[a, s, s′]. The window asks which."""
