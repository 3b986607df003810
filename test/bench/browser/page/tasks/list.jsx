import { assertWithin, seededIntegers } from '../../../support/numbers.js';
import { SIZE } from '../rings/look.js';
import { container, countFrames, Parent, show, until } from '../stage.js';

const contenders = import.meta.glob('../rings/*.jsx');
const SCROLLER = { width: '100vw', height: '100vh', overflowY: 'scroll' };
const ROW = { display: 'flex', alignItems: 'center', gap: 12, height: SIZE };
const SCROLL_PX_A_MS = 0.2;

const secondsOf = (row) => Number(row.firstElementChild.textContent.split(':').at(-1));

/** How far a row's shape has moved, in whatever terms it is drawn. */
function shapeOf(row) {
  const shape = row.querySelector('[data-part=fill], [data-part=shade], svg > :last-child');
  return shape.getAttribute('stroke-dashoffset') ?? shape.getAttribute('style');
}

/**
 * A list that scrolls, with a widget and a name in each row.
 * @type {(job: { contender: string, widget: string, count: number, windowMs: number }) =>
 *   Promise<import('../main.js').Task>}
 */
export default async function list({ contender, widget, count, windowMs }) {
  const { [widget]: Widget, Wrapper = Parent } = await contenders[`../rings/${contender.toLowerCase()}.jsx`]();
  let scroller;
  let rows;
  let before;

  return {
    async warmUp() {
      await show(
        <Wrapper>
          <div style={SCROLLER}>
            {seededIntegers(count, 40_000, 59_000).map((duration, index) => (
              <div key={index} style={ROW}>
                <Widget duration={duration} />
                <span>Row {index}</span>
              </div>
            ))}
          </div>
        </Wrapper>,
      );
      scroller = container.firstElementChild;
      rows = [...scroller.children];
      // Widgets find out in their first frames that they are out of view.
      for (let frame = 0; frame < 4; frame++) await countFrames(0);
      before = rows.map((row) => ({ seconds: secondsOf(row), shape: shapeOf(row) }));
    },
    run: () => countFrames(windowMs, (elapsed) => scroller.scrollTo(0, elapsed * SCROLL_PX_A_MS)),
    async verify() {
      assertWithin('rows', rows.length, count);
      await until('every label has moved', () => rows.every((row, index) => secondsOf(row) < before[index].seconds));
      const first = Math.ceil(scroller.scrollTop / SIZE);
      const inViewport = Math.min(count, innerHeight / SIZE);
      await until('every shape in view has moved', () =>
        rows.slice(first, first + inViewport).every((row, index) => shapeOf(row) !== before[first + index].shape),
      );
      return { inViewport };
    },
  };
}
