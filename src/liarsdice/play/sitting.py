"""The one game loop: a game in progress, whoever holds its seats."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from liarsdice.bots import bot
from liarsdice.engine import Match, Record, choose
from liarsdice.rules import Action, Reveal
from liarsdice.saves import Game, Player, Result


def people(players: tuple[Player, ...]) -> tuple[int, ...]:
    """The seats that people hold."""
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def computer_action(match: Match, bot_id: str) -> Action:
    """What that computer player does for the seat to move. It is shown only the seat's view."""
    view = match.view()
    return choose(match.seed, match.round_number, view, bot(bot_id).policy(view))


@dataclass(frozen=True, slots=True)
class Sitting:
    """A game as it is stored, with the match that its record replays to."""

    game: Game
    match: Match

    @classmethod
    def resume(cls, game: Game) -> Sitting:
        """Sit down where the game stood."""
        return cls(game, game.record.replay())

    @classmethod
    def finished(cls, result: Result) -> Sitting:
        """The end of a game whose result still has its record."""
        if result.record is None:
            raise ValueError(f"the moves of game {result.id} are no longer kept")
        match = result.record.replay()
        game = Game(result.id, result.kind, result.day, result.players, result.record)
        game = replace(game, hints=result.hints, coached=result.coached, rival=result.rival)
        return cls(replace(game, seen=len(match.reveals)), match)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people hold."""
        return people(self.game.players)

    @property
    def reveal(self) -> Reveal | None:
        """The reveal on the table, until it is dismissed."""
        return self.match.reveals[-1] if self.game.seen < len(self.match.reveals) else None

    @property
    def untouched(self) -> bool:
        """Whether no person has moved, or taken a hint."""
        seats = self.people
        return not (self.game.hints or any(move.seat in seats for move in self.match.moves))

    @property
    def decided(self) -> bool:
        """Whether every person's place is settled."""
        return all(self.match.place(seat) for seat in self.people)

    @property
    def over(self) -> bool:
        """Whether there is nothing left to play or to show."""
        watched_out = self.match.winner is not None or not self.game.watching
        return self.reveal is None and self.decided and watched_out

    @property
    def turn(self) -> int | None:
        """The seat that the game is waiting for, if any."""
        return None if self.reveal or self.over else self.match.turn

    @property
    def computer(self) -> str:
        """The id of the computer player to move; empty if there is none."""
        return "" if self.turn is None else self.game.players[self.turn].bot

    def play(self, action: Action) -> Sitting:
        """The sitting after the seat to move takes `action`."""
        match = self.match.play(action)
        return Sitting(replace(self.game, record=Record.of(match)), match)

    def let_computer_play(self) -> Sitting:
        """The sitting after the computer player to move has moved."""
        return self.play(computer_action(self.match, self.computer))

    def dismiss(self) -> Sitting:
        """The sitting once the reveal has been seen."""
        return Sitting(replace(self.game, seen=len(self.match.reveals)), self.match)

    @property
    def hinted(self) -> bool:
        """Whether the hint has been shown on this turn."""
        return self.game.hinted_at == len(self.match.moves)

    def take_hint(self, coach: bool) -> Sitting:
        """Note that the hint was shown, with or without the coach. A turn counts once."""
        game = replace(
            self.game,
            hints=self.game.hints + (not self.hinted),
            hinted_at=len(self.match.moves),
            coached=self.game.coached or coach,
        )
        return Sitting(game, self.match)

    def watch(self) -> Sitting:
        """Let the computer players play the rest out."""
        return Sitting(replace(self.game, watching=True), self.match)

    def result(self) -> Result:
        """What a decided game counts as."""
        game, place = self.game, self.match.place(self.people[0])
        if place is None:
            raise ValueError("the game is not decided yet")
        table = (game.id, game.kind, game.day, self.match.rules, game.players)
        return Result(*table, place, game.hints, game.coached, game.record, game.rival)


def stand_in(game: Game, bot_id: str) -> Iterator[Sitting]:
    """Play a game's dice afresh with a computer player in the person's seat, move by move."""
    sitting = Sitting.resume(replace(game, record=replace(game.record, actions=()), seen=0))
    while not sitting.decided:
        sitting = sitting.play(computer_action(sitting.match, sitting.computer or bot_id)).dismiss()
        yield sitting
