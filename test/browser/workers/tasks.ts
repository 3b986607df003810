import { serveTasks, type TaskTools } from 'tickloom/worker';

const workerId = Math.random();
const never = () => new Promise<never>(() => {});
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
let lastBuffer: ArrayBuffer | undefined;

/** The steps from corner to corner of a square grid, in which every other row is a wall with a gap at one end. */
function searchMaze(side: number): number {
  const isWall = (x: number, y: number) => y % 2 === 1 && x !== (y % 4 === 1 ? side - 1 : 0);
  const steps = new Int32Array(side * side).fill(-1);
  const frontier = [0];
  steps[0] = 0;
  for (const cell of frontier) {
    const x = cell % side;
    const y = (cell - x) / side;
    for (const [nextX, nextY] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ] as const) {
      const next = nextY * side + nextX;
      if (nextX < 0 || nextX >= side || steps[next] !== -1 || isWall(nextX, nextY)) continue;
      steps[next] = steps[cell]! + 1;
      frontier.push(next);
    }
  }
  return steps.at(-1)!;
}

function count(total: number, { send }: TaskTools<number>): number {
  for (let index = 0; index < total; index++) send(index);
  return total;
}

function throwOutsideTask(): void {
  setTimeout(() => {
    throw new Error('out of cheese');
  });
}

export const tasks = serveTasks({
  count,
  echo: (value: unknown) => value,
  identify: (value: number) => ({ value, workerId }),
  findPath: (side: number) => ({ steps: searchMaze(side), workerId }),
  later: async (value: string) => (await pause(20), value),

  doubleBytes(buffer: ArrayBuffer, { send, transfer }: TaskTools<ArrayBuffer>) {
    const copy = buffer.slice(0);
    send(copy, [copy]);
    new Uint8Array(buffer).forEach((byte, index, bytes) => (bytes[index] = byte * 2));
    transfer((lastBuffer = buffer));
    return { buffer, bytesLeftOfMessage: copy.byteLength };
  },
  bytesLeftOfResult: () => lastBuffer?.byteLength,

  failInMaze(name: string) {
    throw name === 'RangeError' ? new RangeError('no way out') : Object.assign(new Error('no way out'), { name });
  },
  rejectWith: (reason: unknown) => Promise.reject(reason),
  returnFunction: () => () => {},
  sendFunction: (_: void, { send }: TaskTools) => send(() => {}),
  loopForEver(_: void, { send }: TaskTools<string>) {
    send('looping');
    for (;;);
  },
  crash(messages: number, tools: TaskTools<number>) {
    count(messages, tools);
    throwOutsideTask();
    return never();
  },
  crashAfterResult: () => void setTimeout(throwOutsideTask, 50),
  close() {
    self.close();
    return never();
  },
});
