import { assertWithin, seededIntegers } from '../../../support/numbers.js';
import { SIZE } from '../rings/look.js';
import { container, countFrames, Parent, show, sleep, until } from '../stage.js';

const contenders = import.meta.glob('../rings/*.jsx');

/** What each ring shows. Every contender draws its arc last, as a dashed stroke. */
function readRings() {
  return [...container.children].map((ring) => {
    const { strokeDasharray, strokeDashoffset } = getComputedStyle([...ring.querySelectorAll('circle, path')].at(-1));
    return { seconds: Number(ring.textContent.split(':')[1]), arc: `${strokeDasharray} ${strokeDashoffset}` };
  });
}

function countInViewport() {
  const boxes = [...container.children].map((ring) => ring.getBoundingClientRect());
  assertWithin(
    'rings of another size',
    boxes.filter(({ width, height }) => width !== SIZE || height !== SIZE).length,
    0,
  );
  return boxes.filter(({ right, bottom }) => right <= innerWidth && bottom <= innerHeight).length;
}

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * @type {(job: { contender: string, count: number, windowMs: number, smoke: boolean }) =>
 *   Promise<import('../main.js').Task>}
 */
export default async function rings({ contender, count, windowMs, smoke }) {
  const { Ring, Wrapper = Parent } = await contenders[`../rings/${contender.toLowerCase()}.jsx`]();
  let before;
  let readAt;
  let frameRate;

  return {
    async warmUp() {
      const durations = seededIntegers(count, 20_000, 40_000);
      await show(
        <Wrapper>
          {durations.map((duration, index) => (
            <Ring key={index} duration={duration} />
          ))}
        </Wrapper>,
      );
      assertWithin('commits seen while mounting', window.commits, 1, Infinity);
      for (let frame = 0; frame < 2; frame++) await nextFrame();
      await sleep(windowMs / 2);
      readAt = performance.now();
      before = readRings();
    },
    async run() {
      const commitsBefore = window.commits;
      const frames = await countFrames(windowMs);
      ({ frameRate } = frames);
      return { ...frames, commits: window.commits - commitsBefore };
    },
    async verify() {
      assertWithin('rings', before.length, count);
      const moved = ({ seconds, arc }, index) => seconds < before[index].seconds && arc !== before[index].arc;
      await until('every arc and label has moved', () => readRings().every(moved));
      if (!smoke) {
        const elapsed = (performance.now() - readAt) / 1000;
        // A label rounds to a second, and is as old as the last frame.
        const slack = 2 + 2 / frameRate;
        readRings().forEach(({ seconds }, index) =>
          assertWithin('seconds counted by a label', before[index].seconds - seconds, elapsed - slack, elapsed + slack),
        );
      }
      return { inViewport: countInViewport() };
    },
  };
}
