"""A released id never changes. If one of these fails, undo the change: never edit a digest."""

from functools import cache
from hashlib import sha256

import pytest

from liarsdice import Call, bot
from liarsdice.bots import learner
from liarsdice.bots.regulars.learning import after_move
from liarsdice.bots.regulars.profile import profile_of
from tests.bots.positions import wander

RULES = (
    "wild-ones",
    "spot-on",
    "dudo",
    "pub",
    "dudo+anyone-calls=yes",
    "pub+ones=wild-high+exact=spot-on+dice=3",
    "spot-on+exact=calza+palifico=yes+dice=2",
)
DIGESTS = {
    "easy-1": "15aab7de2a7f70f5b72c3a7cf26e42e3",
    "medium-1": "e32492f9079dcd1bcfb477e66ba36f5d",
    "hard-1": "fcb41943be78f6365e530295aad902fc",
    "hard-2": "9b4d5ecf63da8c5c4e449315c52143bf",
}
REGULARS = {
    "finch-1": "c4d30170702010a425874eee6c9b70bd",
    "mabel-1": "f5a804a7b1562b52f8a62f83426fe700",
    "otto-1": "0ff2244042f8556fb10264b5d4a3736c",
    "ines-1": "7a7d718e659e908cbc051cb983148c5f",
    "bram-1": "a99e628a91fc98cefb70f85a536f1234",
    "zora-1": "381d20a4fdf5ad3712e6a6722d1914cb",
}
MEMORIES = "094347faf3b1aaf6fcd08945ed2602fc"
MASTER_2 = {
    "policies": "bb4fd14e1bf1388eeda76d1df5e0e50d",
    "memories": "b34751ae28d2e7090c338ea79ffa54e4",
}

LATER_RULES = (
    "bluff",
    "dahua",
    "dahua+dice=4+lives=5",
    "pub+ones=plain+lives=2",
    "spot-on+ones=wild-double+dice=3+lives=3",
    "dudo+anyone-calls=exact+palifico=open+dice=2",
)
LATER = {
    "easy-1": "a04a5bc25608c5fb9307f969778e4245",
    "medium-1": "17b9704b014ef103d41f7c9d6de2e5cc",
    "hard-1": "f74f90018e13307fc4ad0089e8eac6c0",
    "hard-2": "580e549a858017c419905ba276dbecae",
    "finch-1": "417f22b2f498bf0235509a5d82cd3e88",
    "mabel-1": "d2096c4a55ea3a2d5eb2c6fe88c8d30b",
    "otto-1": "4069f5258177a2c797397215bc80afc3",
    "ines-1": "8e42f93bb7111e4d2d183cb8f659278e",
    "bram-1": "461ed41105e0b63190a3e290be41ef29",
    "zora-1": "d23164277c8074d632d9583370f1a530",
}
LATER_MASTER_2 = {
    "policies": "4efad1e601ddeb6ad09247fdf245b52d",
    "memories": "0f7cd96978f9ea754495aea59ac2a6b2",
}
LATER_PROFILES = "df4d80c7b000ce32b37aeaf9b14d1c3d"


@cache
def views(games=RULES, sizes=(2, 2, 2, 3, 4, 6)):
    tables = [(rules, seats) for rules in games for seats in sizes]
    return [
        match.view()
        for number, table in enumerate(tables)
        for match in list(wander(*table, f"frozen-{number}"))[-80:]
    ]


def habitual(view):
    calls = view.standing and (3 * view.chance(view.standing) < 1 or not view.legal_bids())
    return Call.LIAR if calls else view.legal_bids()[0]


@cache
def memories():
    """Of someone who makes the least raise and calls what is unlikely, after each of some views."""
    found = [b""]
    for view in views()[::7]:
        found.append(learner("zora-1").learn(found[-1], [(view, habitual(view))]))
    return found[1:]


def digest(policies):
    lines = (" ".join(sorted(f"{a}:{weight}" for a, weight in p.items())) for p in policies)
    return sha256("\n".join(lines).encode()).hexdigest()[:32]


@pytest.mark.parametrize("bot_id", DIGESTS)
def test_a_released_id_plays_as_it_always_has(bot_id):
    assert digest(map(bot(bot_id).policy, views())) == DIGESTS[bot_id]


@pytest.mark.parametrize("bot_id", REGULARS)
def test_a_released_regular_plays_as_they_always_have(bot_id):
    cases = zip(views()[::7], memories(), strict=True)
    policies = (bot(bot_id).policy(view, [memory] * len(view.counts)) for view, memory in cases)
    assert digest(policies) == REGULARS[bot_id]


def test_the_learners_learn_as_they_always_have():
    assert sha256(b"".join(memories())).hexdigest()[:32] == MEMORIES


def later_views():
    return views(LATER_RULES, (2, 2, 3, 5))[::3]


@pytest.mark.parametrize("bot_id", LATER)
def test_an_id_plays_as_it_always_has_under_the_later_rules(bot_id):
    policy = bot(bot_id).policy
    if bot_id in REGULARS:
        policies = (policy(v, memories()[-len(v.counts) :]) for v in later_views()[::2])
    else:
        policies = map(policy, later_views())
    assert digest(policies) == LATER[bot_id]


def test_profiles_grow_as_they_always_have_under_the_later_rules():
    profile, found = profile_of(b""), []
    for view in later_views():
        if view.legal_bids():
            _, profile = after_move(profile, view, habitual(view))
            found.append(profile.to_memory())
    assert sha256(b"".join(found)).hexdigest()[:32] == LATER_PROFILES


@pytest.mark.parametrize("later", [False, True])
def test_the_second_master_reads_and_plays_as_it_always_has(later):
    master, known, policies = learner("master-2"), [b""] * 6, []
    some = [view for view in later_views()[::2] if view.legal_bids()] if later else views()[::7]
    for number, view in enumerate(some):
        # Mostly sound play with a habit now and then, so that every degree of trust is met.
        sound = bot("master-1").policy(view)
        action = max(sound, key=sound.get) if number % 3 else habitual(view)
        known.append(master.learn(known[-1], [(view, action)]))
        policies.append(master.policy(view, known[-len(view.counts) :]))
    found = {"policies": digest(policies), "memories": sha256(b"".join(known)).hexdigest()[:32]}
    assert found == (LATER_MASTER_2 if later else MASTER_2)
