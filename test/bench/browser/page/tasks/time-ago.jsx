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
 * A feed of the last hour, evenly spread.
 * @type {(job: { contender: string, count: number, windowMs: number }) => Promise<import('../main.js').Task>}
 */
export default async function timeAgo({ contender, count, windowMs }) {
  const { Root, Ago } = await LOADERS[contender]();
  let texts;

  async function visit(ms) {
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
    await sleep(ms);
    texts = [...container.querySelectorAll('time')].map((time) => time.textContent);
    await show(null);
    return { units: 1 };
  }

  return {
    warmUp: () => visit(100),
    run: () => visit(windowMs),
    async verify() {
      assertWithin('times shown', texts.filter((text) => /^now$| ago$/.test(text)).length, count);
      assertWithin('minutes of the middle one', parseInt(texts[count / 2]), 30);
    },
  };
}
