// Shares the page's time between relays, and hands reports to Python in batches.
const SLICE_MS = 12;
const LATEST_MS = 250;

const busy = new Set();
let waiting = [];
let tell, timer, urgent, scheduled;

// Unlike a timer, a message is not held back in a hidden tab.
const { port1, port2 } = new MessageChannel();
port1.onmessage = turn;

function schedule() {
  if (!scheduled) port2.postMessage(0);
  scheduled = true;
}

/** Take one job from each busy queue in turn, so that no relay holds up another. */
function turn() {
  const end = performance.now() + SLICE_MS;
  for (const queue of busy) {
    busy.delete(queue);
    queue.shift()?.();
    if (queue.length) busy.add(queue);
    if (performance.now() > end) break;
  }
  scheduled = false;
  if (busy.size) schedule();
  if (urgent) flush();
}

function flush() {
  const batch = waiting;
  clearTimeout(timer);
  [waiting, timer, urgent] = [[], undefined, false];
  tell(batch);
}

export function listen(callback) {
  tell = callback;
}

/** Run `job` after the others in `queue`. */
export function enqueue(queue, job) {
  queue.push(job);
  busy.add(queue);
  schedule();
}

/** Tell Python at once. */
export function report(...words) {
  waiting.push(words);
  urgent = true;
  schedule();
}

/** Tell Python shortly, with whatever else comes by then: it draws the page for each batch. */
export function mention(...words) {
  waiting.push(words);
  timer ??= setTimeout(flush, LATEST_MS);
}
