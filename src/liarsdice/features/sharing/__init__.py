"""Links to games: making one, and opening what a friend has sent."""

from liarsdice.ui.feature import LINKS, Feature, Route

FEATURE = Feature(
    {
        LINKS: Route("links.open_link", personal=True, raw=True),
        "invite": Route("invite.open_invite", personal=True),
    },
    first=True,
)
