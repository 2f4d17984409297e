let slept = 0;
let lead = Date.now() - performance.now();

/** In milliseconds. On some systems the page's timer stands still while the machine sleeps. */
export function now(): number {
  const leastSleep = 1000;
  const time = performance.now();
  const gained = Date.now() - time - lead;
  lead += gained;
  if (gained > leastSleep) slept += gained;
  return performance.timeOrigin + time + slept;
}

/** How long ago the event that is being handled was made, by its own stamp. */
export function eventAge(): number {
  return window.event ? Math.max(Math.round(performance.now() - window.event.timeStamp), 0) : 0;
}
