"""Settings, backups, and ways to come back each day."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "settings": Route("screen.open_settings"),
        "backup": Route("backup.open_backup"),
    }
)
