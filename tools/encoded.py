"""A link between a seat and its host on which every message goes to bytes and back."""

from __future__ import annotations

from typing import Any, Union, get_args, get_type_hints

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Move
from game.core.reasons import Reason
from game.hosts.host import Host, Response
from game.seats import wire


class EncodedLink:
    """Put it in the place of `Host.link`."""

    def __init__(self, host: Host[Any]) -> None:
        self._host, (self._fixed, self._update, modules) = host, host.messages
        named = [one for module in modules for one in vars(module).values()]
        kinds = [k for k in named if isinstance(k, type) and issubclass(k, Event)]
        event: Any = Union[tuple(k for k in kinds if not k.__subclasses__())]  # noqa: UP007
        self._answer: Any = tuple[list[event], self._update]  # type: ignore[name-defined]
        self._move = get_args(get_type_hints(self._update)["moves"])[0]
        self.received: list[bytes] = []

    def _carry(self, message: object, shape: Any) -> Any:
        self.received.append(wire.encode(message))
        return wire.decode(self.received[-1], shape)

    def _ask(self, method: Any, *request: Any, shapes: Any) -> Any:
        try:
            return method(*wire.decode(wire.encode(request), shapes))
        except Refused as refusal:
            raise Refused(self._carry(refusal.args[0], Reason)) from None

    def fixed(self) -> Any:
        return self._carry(self._host.fixed(), self._fixed)

    def update(self) -> Any:
        return self._carry(self._host.update(), self._update)

    def send(self, seat: int, command: Command) -> Response:
        answer = self._ask(self._host.send, seat, command, shapes=tuple[int, Command])
        return Response(*self._carry(answer, self._answer))

    def weigh(self, command: Command) -> Move[Any]:
        move = self._ask(self._host.weigh, command, shapes=tuple[Command])
        carried: Move[Any] = self._carry(move, self._move)
        return carried

    def poll(self) -> Response | None:
        answer = self._host.poll()
        return answer and Response(*self._carry(answer, self._answer))
