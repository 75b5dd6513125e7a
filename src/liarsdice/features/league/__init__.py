"""Friends' dailies: read from links and chats, ranked, and compared with the player's."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "league": Route("screen.open_league"),
        "compare": Route("public.compare.open_compare", personal=True),
    },
    collections=("public.members.MEMBERS", "public.stored.DAYS", "own_skills.OWN_SKILLS"),
)
