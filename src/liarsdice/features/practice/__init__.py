"""Five a day, practice in sets of five, and trying a mistake again."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "five": Route("five.open_five"),
        "drills": Route("menu.open_drills"),
        "retry": Route("retry.open_retry", personal=True),
    },
    collections=("public.answered.FIVE", "attempts.ATTEMPTS"),
)
