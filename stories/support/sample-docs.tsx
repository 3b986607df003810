import { Controls, Description, Heading, Source, Stories, Story, Title, useOf } from '@storybook/addon-docs/blocks';
import type { Decorator, Parameters } from '@storybook/react-vite';
import { Fragment, type ReactElement } from 'react';
import { useTheme } from 'storybook/theming';
import { Bench, type BenchProps } from './bench/bench.tsx';

export interface SampleDocs {
  /** A few lines of Markdown. */
  about: string;
  /** The page under docs/ that has the details, without its extension, and its section, as in `games#buffs`. */
  manual: string;
  /**
   * The text of each file, by its name, with the component's first. They must run when pasted into an empty app: list
   * every file that they import, import `tickloom/styles.css` wherever a widget is drawn, and require no prop that
   * is not a control.
   */
  files: Record<string, string>;
  /** With `'frame'` the story runs on the page's own clock, as one that saves timers or measures frames must. */
  clock?: 'frame';
  /** The toolbar does not reach it, which its docs page then says, and so does the story while the toolbar is in use. */
  realTime?: boolean;
}

function SamplePage(): ReactElement {
  const { parameters, argTypes } = useOf('meta', ['meta']).preparedMeta;
  const isDark = useTheme().base === 'dark';
  return (
    <>
      <Title />
      <Description />
      <div style={{ marginBlock: 24 }}>
        <Story />
      </div>
      {Object.values(argTypes).some(({ table }) => !table?.disable) && <Controls />}
      {Object.entries<string>(parameters.files).map(([name, code]) => (
        <Fragment key={name}>
          <Heading>{name}</Heading>
          <Source code={code.trim()} language={name.endsWith('.css') ? 'css' : 'tsx'} dark={isDark} />
        </Fragment>
      ))}
      <Stories includePrimary={false} title="Variations" />
    </>
  );
}

/** The parameters of a docs page: a few words, the live story, its controls, and its files in full. */
export function sampleDocs({ about, manual, files, clock, realTime }: SampleDocs): Parameters {
  const [page, section] = manual.split('#');
  const address = `?path=/docs/manual-${page}--docs${section ? `#${section}` : ''}`;
  const caveat = realTime ? ' It runs on real time, whatever the toolbar’s pause and speed.' : '';
  const pointer = `In the manual: [docs/${page}.md](${address}). To run the code below, see [Install](?path=/docs/install--docs).`;
  return {
    files,
    clock,
    realTime,
    docs: {
      page: SamplePage,
      description: { component: `${about}${caveat}\n\n${pointer}` },
      canvas: { sourceState: 'none' },
    },
  };
}

/** The part of a hook's story file that puts its sample on a bench, with a docs page. A story may set `parameters.hint`. */
export function onBench({ hint, canStall, ...docs }: SampleDocs & Omit<BenchProps, 'children'>): {
  decorators: Decorator[];
  parameters: Parameters;
} {
  const withBench: Decorator = (Sample, { parameters }) => (
    <Bench hint={parameters.hint ?? hint} canStall={canStall}>
      <Sample />
    </Bench>
  );
  return { decorators: [withBench], parameters: sampleDocs(docs) };
}
