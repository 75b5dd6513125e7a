### What `features/settings/public/` says before the rest of that feature has arrived.

install-button = Install the app
install-about = The app opens from your home screen or desktop, and plays offline.
install-by-hand = Open this browser’s menu, and choose Install, Add to Home screen or Add to Dock. If it has none of these, a bookmark will do.
install-ios = To install the app on an iPhone or iPad:
install-ios-backup = Save a backup, since the app does not share Safari’s results.
install-ios-share = Tap Safari’s Share button, which may be under ⋯, then Add to Home Screen.
install-ios-restore = Open the app, and restore the backup under Settings.
reminder-at = Remind me daily at
reminder-hour = { $hour }:00
reminder-button = Add to calendar
reminder-made = Open { $file }, and your calendar will add the reminder.
reminder-title = Today’s Liar’s Dice
reminder-app = Open Liar’s Dice from your Home Screen.
reminder-app-or-link = Open Liar’s Dice from your Home Screen if it is there, or else in Safari: { $link }
