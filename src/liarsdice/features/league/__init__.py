"""Groups of friends: their dailies, which come by link or through relays, and their standings."""

from liarsdice.ui.feature import Background, Feature, Route

SECRET = "group-secret"
"""A setting, from which the player's key in each group follows. It is made with the first."""

FEATURE = Feature(
    {
        "league": Route("routes.open_league"),
        "group": Route("routes.open_group", personal=True),
        "join": Route("routes.open_join", raw=True),
        "standings": Route("routes.open_week_link", personal=True, raw=True),
    },
    collections=(
        "public.members.MEMBERS",
        "public.stored.DAYS",
        "own_skills.OWN_SKILLS",
        "memberships.MEMBERSHIPS",
        "signed.SIGNED",
    ),
    background=Background("sync.Sync", SECRET),
)
