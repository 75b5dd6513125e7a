"""The player's own calendar, which only the browser knows."""

from datetime import date

from pyscript import window


class LocalClock:
    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def zone(self) -> str:
        return str(window.Intl.DateTimeFormat.new().resolvedOptions().timeZone)

    def utc_offset(self, seconds: int) -> int:
        return -int(window.Date.new(seconds * 1000.0).getTimezoneOffset())

    def now(self) -> float:
        return float(window.Date.now()) / 1000

    def ticks(self) -> float:
        return float(window.performance.now())

    def seconds_to_midnight(self) -> int:
        # Asked of the calendar, since a day on which the clocks change is not 24 hours long.
        now = window.Date.new()
        midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
        return int(midnight.getTime() - now.getTime()) // 1000
