import { assertWithin } from '../../../support/numbers.js';
import { container, Parent, show, sleep } from '../stage.js';

const HOUR = 3_600_000;

const LOADERS = {
  async tickloom() {
    const { TimerProvider, useTimeAgo } = await import('tickloom');
    // With the attributes that react-timeago gives its element.
    function Ago({ date }) {
      const iso = new Date(date).toISOString();
      return (
        <time dateTime={iso} title={iso.slice(0, 16)}>
          {useTimeAgo(date, { locale: 'en' })}
        </time>
      );
    }
    return { Root: TimerProvider, Ago };
  },
  'react-timeago': async () => ({ Root: Parent, Ago: (await import('react-timeago')).default }),
};

/**
 * A feed of the last hour, evenly spread. With `windowMs` it is watched for that long, and without it mounted and unmounted.
 * @type {(job: { contender: string, count: number, windowMs?: number, smoke: boolean }) => Promise<import('../main.js').Task>}
 */
export default async function timeAgo({ contender, count, windowMs, smoke }) {
  const { Root, Ago } = await LOADERS[contender]();
  const readTexts = () => [...container.querySelectorAll('time')].map((time) => time.textContent);
  let texts;

  async function mount() {
    const now = Date.now();
    await show(
      <Root>
        {Array.from({ length: count }, (_, index) => (
          <div key={index}>
            <Ago date={now - Math.round((index * HOUR) / count)} />
          </div>
        ))}
      </Root>,
    );
    texts = readTexts();
  }

  const cycle = () => mount().then(() => show(null));

  return {
    warmUp: () => (windowMs ? mount().then(() => sleep(1000)) : cycle()),
    async run() {
      await (windowMs ? sleep(windowMs) : cycle());
      return { units: windowMs ? windowMs / 1000 : 1 };
    },
    async verify() {
      assertWithin('times shown', texts.filter((text) => /^now$| ago$/.test(text)).length, count);
      assertWithin('minutes of the middle one', parseInt(texts[count / 2]), 30);
      if (!windowMs || smoke) return;
      assertWithin('texts changed', readTexts().filter((text, index) => text !== texts[index]).length, 1, count);
    },
  };
}
