"""Fitting the two small networks: how a raise is answered, and what each opponent holds."""

from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from liarsdice.review import holdings, replies
from liarsdice.review.forecast import VERDICTS, verdict
from liarsdice.review.readers import SCALE
from liarsdice.rules import FACES, MAX_DICE, PRESETS, Ones, Rules
from tools.master import game
from tools.master.compiled import Array
from tools.review.fit_critic import seat_as_assumed
from tools.review.fit_equity import layer_bytes
from tools.review.pool import PlayerPool
from tools.review.trials import positions, try_raises

_HOUSE_RULES = (
    "wild-ones+anyone-calls=yes",
    "dudo+anyone-calls=yes",
    "spot-on+ones=wild-high+anyone-calls=yes",
    "pub+ones=wild-high",
    "pub+ones=plain",
    "wild-ones+exact=spot-on",
)
_SAMPLED, _BATCH, _RATE = 1 / 3, 512, 6e-3
_MOST_HANDS = len(holdings.possible_hands(Ones.PLAIN, MAX_DICE))


def fit_readers(pool: PlayerPool, matches: int, passes: int) -> dict[str, bytes]:
    """Learn from `matches` matches under each preset. Returns the weights to ship, by name."""
    shares = {**dict.fromkeys(PRESETS, matches), **dict.fromkeys(_HOUSE_RULES, matches // 6 + 5)}
    raises, cups = [], []
    for name, count in shares.items():
        rules = Rules.parse(name)
        tables = positions(pool, rules, seat_as_assumed, count, _SAMPLED)
        raises.append(_columns(_raises(pool, rules, tables)))
        cups.append(_columns(_cups(pool, rules, tables[::5])))
    held, ways = _hands()

    def cup_loss(outputs: Tensor, kind: Tensor, hand: Tensor) -> Tensor:
        n = held[kind.long()]
        terms = torch.stack([n, n * n / 4, (n > 0).float()], 3).flatten(2)
        logits = ways[kind.long()] + (terms @ outputs.flatten(1)[..., None])[..., 0]
        return nn.functional.cross_entropy(logits, hand.long())

    return {
        "replies": _fit(raises, (48, 24, 3 * len(VERDICTS)), _raise_loss, passes),
        "holdings": _fit(cups, (24, 16, 3), cup_loss, passes),
    }


def _raises(pool: PlayerPool, rules: Rules, tables: Array) -> Iterator[tuple[object, ...]]:
    for view, bid, count, call, returned in try_raises(pool, rules, tables):
        features = np.array(replies.describe(view, bid), np.float32)
        yield features, verdict(bid, count), call, returned


def _raise_loss(outputs: Tensor, verdicts: Tensor, call: Tensor, returned: Tensor) -> Tensor:
    at = verdicts.long()[:, None]
    liar, exact, back = (part.gather(1, at)[:, 0] for part in outputs.split(len(VERDICTS), 1))
    answers = torch.stack([torch.zeros_like(liar), liar, exact], 1)
    answered = nn.functional.cross_entropy(answers, call.long())
    return answered + surprise(back, returned, weight=(call == 0).float())


def _cups(pool: PlayerPool, rules: Rules, tables: Array) -> Iterator[tuple[object, ...]]:
    """One player who has bid at each table: their features, their kind of cup, and their hand."""
    for table, lot in zip(tables, pool.random.random(len(tables)), strict=True):
        now = game.view_of(table, rules)
        if now.bids:
            player = int(lot * min(len(now.bids), len(now.counts)))
            shown = table[game.DICE + 6 * player :][:6]
            hand, dice = tuple(np.repeat(FACES, shown).tolist()), now.counts[player]
            hands = [possible for possible, _, _ in holdings.possible_hands(now.ones, dice)]
            features = np.array([holdings.describe(now, player, f) for f in FACES], np.float32)
            yield features, MAX_DICE * (now.ones is not Ones.PLAIN) + dice - 1, hands.index(hand)


def _hands() -> tuple[Tensor, Tensor]:
    """By kind of cup and hand: the dice towards each face, and the logarithm of its rolls."""
    held = torch.zeros(2 * MAX_DICE, _MOST_HANDS, len(FACES))
    ways = torch.full((2 * MAX_DICE, _MOST_HANDS), -1e4)
    for kind in range(2 * MAX_DICE):
        ones = Ones.WILD if kind >= MAX_DICE else Ones.PLAIN
        _, rolls, counts = zip(*holdings.possible_hands(ones, kind % MAX_DICE + 1), strict=True)
        held[kind, : len(rolls)], ways[kind, : len(rolls)] = (
            torch.tensor(counts),
            torch.tensor(rolls).log(),
        )
    return held, ways


def _columns(examples: Iterator[tuple[object, ...]]) -> list[Tensor]:
    return [
        torch.from_numpy(np.array(column, np.float32)) for column in zip(*examples, strict=True)
    ]


def _fit(
    parts: list[list[Tensor]], sizes: tuple[int, ...], loss: Callable[..., Tensor], passes: int
) -> bytes:
    features, *found = map(torch.cat, zip(*parts, strict=True))
    layers = [nn.Linear(*size) for size in zip((features.shape[-1], *sizes), sizes, strict=False)]
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    batches = [b for _ in range(passes) for b in torch.randperm(len(features)).split(_BATCH)]
    for done, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = _RATE * (1 - done / len(batches))
        torch.autograd.backward(loss(network(features[batch]), *(c[batch] for c in found)))
        optimiser.step()
        optimiser.zero_grad()
    return b"".join(layer_bytes(layer, SCALE) for layer in layers)
