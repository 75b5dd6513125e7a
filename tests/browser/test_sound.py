"""A phone suspends audio on a lock or an app switch. Sounds must not pile up meanwhile."""

from tests.browser.hosting import GAME, bid_once

LISTEN = """
globalThis.heard = [];
globalThis.firstSound = new Promise((resolve) => {
  const { createOscillator } = AudioContext.prototype;
  AudioContext.prototype.createOscillator = function () {
    heard.push(this.state);
    resolve(this);
    return createOscillator.call(this);
  };
});
"""
LOCK = """async () => {
  globalThis.audio = await firstSound;
  audio.resume = () => {};
  await audio.suspend();
  heard.length = 0;
}"""
UNLOCK = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 2000));
  delete audio.resume;
  await audio.resume();
  await new Promise((resolve) => setTimeout(resolve, 200));
}"""


def test_sounds_are_dropped_while_audio_is_suspended(visit):
    page = visit(GAME, init_script=LISTEN)
    bid_once(page)
    page.evaluate(LOCK)
    page.keyboard.press("Enter")
    page.evaluate(UNLOCK)
    assert page.evaluate("heard") == []
