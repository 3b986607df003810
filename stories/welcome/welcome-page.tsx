import type { MouseEvent, ReactElement } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { Kitchen } from '../hooks/code/kitchen.tsx';
import { Bench } from '../support/bench/bench.tsx';
import './welcome.css';

const DOORS = [
  { path: '/docs/install--docs', name: 'Install', text: 'Add it to your app, and run a sample there.' },
  {
    path: '/docs/hooks-basics-usetimeout--docs',
    name: 'Hooks',
    text: 'Each one live on a time line, with code to paste.',
  },
  {
    path: '/docs/widgets-cooldownbutton--docs',
    name: 'Widgets',
    text: 'Rings, bars and cooldown buttons that need no render.',
  },
  { path: '/story/examples-arena--play', name: 'The arena', text: 'A small game, made of nothing but these parts.' },
  { path: '/docs/manual-getting-started--docs', name: 'Manual', text: 'From the first timer to the fine print.' },
];

/** A plain click stays in the running playground, and so keeps the toolbar's settings. */
function navigate(event: MouseEvent, path: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || window.parent === window) return;
  event.preventDefault();
  addons.getChannel().emit(NAVIGATE_URL, `?path=${path}`);
}

export function WelcomePage(): ReactElement {
  return (
    <main className="welcome">
      <header>
        <h1>
          tick<span>loom</span>
        </h1>
        <p>
          Game-engine timers for React. They pause, scale, nest, count frames and can be awaited, all on one frame loop.
        </p>
      </header>
      <Bench hint="The toolbar above pauses, steps and scales time, here and in most other stories.">
        <Kitchen timeScale={1} />
      </Bench>
      <nav aria-label="Where to go next">
        {DOORS.map(({ path, name, text }) => (
          <a
            key={path}
            className="card"
            href={`./?path=${path}`}
            target="_top"
            onClick={(event) => navigate(event, path)}
          >
            <b>
              {name} <span aria-hidden>→</span>
            </b>
            {text}
          </a>
        ))}
      </nav>
    </main>
  );
}
