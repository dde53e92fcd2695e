import { setTimeout as sleep } from 'node:timers/promises';

/** Holds back each of a page's messages, both ways and in order. `stall` holds them all until its result is called. */
export async function slowDown(page, delay) {
  let flowing = Promise.resolve();
  function carry(from, to) {
    let line = Promise.resolve();
    from.onMessage((message) => {
      line = Promise.all([line, sleep(delay)])
        .then(() => flowing)
        .then(() => to.send(message));
    });
  }
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    carry(near, far);
    carry(far, near);
  });
  return {
    stall() {
      let release;
      flowing = new Promise((resolve) => (release = resolve));
      return release;
    },
  };
}
