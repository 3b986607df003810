// Storybook compiles its own interface with the classic JSX transform, which needs `React` in scope.
import React from 'react';
import { AddonPanel, Link, SyntaxHighlighter } from 'storybook/internal/components';
import { useParameter, useStorybookApi } from 'storybook/manager-api';

/** Every file of a story's sample, each with a button that copies it. Storybook's own panel holds only one. */
export function CodePanel({ active = false }: { active?: boolean }): React.ReactElement {
  const api = useStorybookApi();
  const files = useParameter<Record<string, string>>('files', {});
  return (
    <AddonPanel active={active}>
      <div style={{ padding: 12, fontSize: 13 }}>
        <Link href="./?path=/docs/install--docs" onClick={() => api.selectStory('install--docs')}>
          How to install tickloom and run this code
        </Link>
        {active &&
          Object.entries(files).map(([name, code]) => (
            <section key={name} aria-label={name}>
              <h3 style={{ margin: '16px 0 6px', fontWeight: 700 }}>{name}</h3>
              <SyntaxHighlighter
                language={name.endsWith('.css') ? 'css' : 'tsx'}
                format={false}
                bordered
                copyable
                padded
              >
                {code}
              </SyntaxHighlighter>
            </section>
          ))}
      </div>
    </AddonPanel>
  );
}
