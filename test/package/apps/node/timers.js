import { createScheduler, startRoutine } from 'tickloom/core';

const scheduler = createScheduler();

// None of these may keep Node running.
scheduler.timeout(() => console.log('cancelled'), '30d').cancel();
scheduler.timeout(() => console.log('paused'), '1h').pause();
scheduler.timeout(() => console.log('never'), Infinity);

await new Promise((resolve) => scheduler.post(resolve));
console.log('post');
await new Promise((onDone) => scheduler.repeat(({ count }) => console.log('repeat', count), 20, { times: 2, onDone }));
await scheduler.waitFrames(3);
console.log('frames');
await scheduler.wait({ until: Date.now() + 30 });
console.log('date');
startRoutine(scheduler, async ({ sleep }) => {
  await sleep(20);
  console.log('routine');
  scheduler.timeout(() => console.log('last'), 200);
});
