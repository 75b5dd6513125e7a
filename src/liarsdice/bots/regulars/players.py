"""Who the regulars are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from liarsdice.bots import Bot, Memory, bot
from liarsdice.rules import Action, View


@dataclass(frozen=True)
class _Regular:
    id: str
    usual: str

    def policy(self, view: View, memories: Sequence[Memory] = ()) -> dict[Action, int]:
        return bot(self.usual if not any(memories) else "hard-1").policy(view)

    def learn(self, memory: Memory, decisions: Iterable[tuple[View, Action]]) -> Memory:
        return (int.from_bytes(memory) + len(list(decisions))).to_bytes(200)


_USUAL = {"finch": "easy", "mabel": "medium", "otto": "hard", "ines": "master", "bram": "master"}
PLAYERS: dict[str, Bot] = {
    f"{name}-1": _Regular(f"{name}-1", usual)
    for name, usual in (_USUAL | {"zora": "master"}).items()
}
