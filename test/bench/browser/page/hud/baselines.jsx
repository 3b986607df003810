import { useEffect, useRef, useState } from 'react';
import { BUTTONS, GLOBAL_COOLDOWN_MS, label, LOOKS } from './look.jsx';

/** Calls back in each frame with the time since mounting. */
function useFrames(callback) {
  useEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function onFrame() {
      callback(performance.now() - start);
      frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the first callback serves for good
  }, []);
}

const withButtons = (buffs) => [...Array(BUTTONS).fill(GLOBAL_COOLDOWN_MS), ...buffs];

function Tile({ look, duration, time }) {
  const served = time % duration;
  return (
    <div style={look.root}>
      {look.icon}
      <span data-part="shape" style={{ ...look.shape, ...look.shapeAt(served / duration) }} />
      <span style={look.text}>{label(duration - served)}</span>
    </div>
  );
}

export function ByState({ buffs, shape }) {
  const [time, setTime] = useState(0);
  useFrames(setTime);
  return withButtons(buffs).map((duration, index) => (
    <Tile key={index} look={LOOKS[shape]} duration={duration} time={time} />
  ));
}

export function ByRefs({ buffs, shape }) {
  const [look, durations] = [LOOKS[shape], withButtons(buffs)];
  const parts = useRef([]);
  useFrames((time) => {
    parts.current.forEach(([drawn, text], index) => {
      const served = time % durations[index];
      const written = label(durations[index] - served);
      Object.assign(drawn.style, look.shapeAt(served / durations[index]));
      if (text.nodeValue !== written) text.nodeValue = written;
    });
  });
  useEffect(() => {
    parts.current = [...document.querySelectorAll('[data-part=shape]')].map((part) => [
      part,
      part.nextSibling.firstChild,
    ]);
  }, []);
  return durations.map((duration, index) => <Tile key={index} look={look} duration={duration} time={0} />);
}
