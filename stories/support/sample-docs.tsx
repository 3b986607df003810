import { Controls, Description, Heading, Source, Stories, Story, Title, useOf } from '@storybook/addon-docs/blocks';
import type { Decorator, Parameters } from '@storybook/react-vite';
import { Fragment, type ReactElement } from 'react';
import { Bench, type BenchProps } from './bench/bench.tsx';

export interface SampleDocs {
  /** A few lines of Markdown. */
  about: string;
  /** The page under docs/ that has the details, without its extension. */
  manual: string;
  /** The text of each file, by its name. */
  files: Record<string, string>;
}

function SamplePage(): ReactElement {
  const { parameters, argTypes } = useOf('meta', ['meta']).preparedMeta;
  return (
    <>
      <Title />
      <Description />
      <div style={{ marginBlock: 24 }}>
        <Story />
      </div>
      {Object.keys(argTypes).length > 0 && <Controls />}
      {Object.entries<string>(parameters.files).map(([name, code]) => (
        <Fragment key={name}>
          <Heading>{name}</Heading>
          <Source code={code.trim()} language={name.endsWith('.css') ? 'css' : 'tsx'} />
        </Fragment>
      ))}
      <Stories includePrimary={false} title="Variations" />
    </>
  );
}

/** The parameters of a docs page: a few words, the live story, its controls, and its files in full. */
export function sampleDocs({ about, manual, files }: SampleDocs): Parameters {
  const pointer = `In the manual: [docs/${manual}.md](?path=/docs/manual-${manual}--docs).`;
  return {
    files,
    docs: {
      page: SamplePage,
      description: { component: `${about}\n\n${pointer}` },
      canvas: { sourceState: 'none' },
      codePanel: true,
      source: { code: Object.values(files)[0], language: 'tsx' },
    },
  };
}

/** The part of a hook's story file that puts its sample on a bench, with a docs page. */
export function onBench({ hint, canStall, ...docs }: SampleDocs & Omit<BenchProps, 'children'>): {
  decorators: Decorator[];
  parameters: Parameters;
} {
  const withBench: Decorator = (Sample) => (
    <Bench hint={hint} canStall={canStall}>
      <Sample />
    </Bench>
  );
  return { decorators: [withBench], parameters: sampleDocs(docs) };
}
