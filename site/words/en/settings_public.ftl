### What `features/settings/public/` says before the rest of that feature has arrived.

install-button = Install the app
install-about = The app plays offline.
# Name the menu items as browsers do in your language.
install-by-hand = In the browser’s menu, choose Install, Add to Home screen or Add to Dock. Or use a bookmark.
install-ios = To install on an iPhone or iPad:
install-ios-backup = Save a backup: the app starts empty.
install-ios-share = Tap Share (perhaps under ⋯), then Add to Home Screen.
install-ios-restore = In the app’s Settings, restore the backup.
# A choice of `reminder-hour` follows. $hour is from 0 to 23.
reminder-at = Remind me daily at
reminder-hour = { $hour }:00
reminder-button = Add to calendar
reminder-made = Open { $file } to add the reminder.
reminder-title = Today’s Liar’s Dice
reminder-app = Open Liar’s Dice from your Home Screen.
reminder-app-or-link = Open Liar’s Dice from your Home Screen, or else in Safari: { $link }
