import { TimerRing, TimerText, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

export { TimerProvider as Wrapper } from 'tickloom';

/** @param {{ duration: number }} props */
export function Ring({ duration }) {
  const timer = useTimeout(() => {}, duration);
  return (
    <TimerRing timer={timer}>
      <TimerText timer={timer} />
    </TimerRing>
  );
}
