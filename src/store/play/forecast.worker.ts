import { type Answer, ForecastQueue } from './forecast-queue';

const SLICE_MS = 8;

const queue = new ForecastQueue();
// A message to itself lets new questions in between slices, without the 4 ms that a timer would wait.
const { port1, port2 } = new MessageChannel();
const slice = { due: false };

function workLater(): void {
  if (slice.due || queue.isIdle) return;
  slice.due = true;
  port2.postMessage(null);
}

port1.onmessage = (): void => {
  const until = performance.now() + SLICE_MS;
  const answers: Answer[] = [];
  slice.due = false;
  while (!queue.isIdle && performance.now() < until) {
    const answer = queue.step();
    if (answer) answers.push(answer);
  }
  if (answers.length > 0) postMessage(answers);
  workLater();
};

addEventListener('message', ({ data }: MessageEvent<string[]>) => {
  queue.want(data);
  workLater();
});
