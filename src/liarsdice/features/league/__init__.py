"""Friends' dailies: read from links and chats, and ranked."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "league": Route("screen.open_league"),
    },
    collections=("public.members.MEMBERS", "public.stored.DAYS", "own_skills.OWN_SKILLS"),
)
