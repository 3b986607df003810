import { probe } from '../probe.js';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Game } from './recipe.jsx';

const container = document.body.appendChild(document.createElement('div'));
container.style.cssText = 'width: 320px; height: 180px';
const root = createRoot(container);
const props = { paused: false, speed: 1, attempt: 1 };

function render(changes) {
  Object.assign(props, changes);
  flushSync(() => root.render(<Game {...props} />));
}

render();
Object.assign(probe, {
  pause: () => render({ paused: true }),
  resume: () => render({ paused: false }),
  setSpeed: (speed) => render({ speed }),
  restart: () => render({ attempt: props.attempt + 1 }),
});
