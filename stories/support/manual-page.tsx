import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import { storyNameFromExport, toId } from 'storybook/internal/csf';

const storyFiles = import.meta.glob<string>('../**/*.stories.tsx', { query: '?raw', import: 'default', eager: true });

/** Points links between pages at the playground's own. Other files of the repository are not served, so are named. */
function relink(markdown: string): string {
  return markdown
    .replace(/\]\(([\w-]+)\.md(#[\w-]+)?\)/g, '](?path=/docs/manual-$1--docs$2)')
    .replace(/!?\[([^\]]+)\]\(\.\.\/([^)]+)\)/g, '$1 (`$2`)');
}

function linksToStories(markdown: string): string {
  const links = Object.values(storyFiles).flatMap((text) => {
    const [, title, name, firstStory] = /title: '((?:[\w ]+\/)+([\w ]+))'.*?^export const (\w+)/ms.exec(text) ?? [];
    if (!title || !new RegExp(`\\b${name}\\b`).test(markdown)) return [];
    return `[${name}](?path=/story/${toId(title, storyNameFromExport(firstStory!))})`;
  });
  return links.length > 0 ? `\n\n## See it live\n\n${links.join(' · ')}` : '';
}

/** A page of docs/, followed by links to the stories that it names. */
export function ManualPage({ markdown }: { markdown: string }): ReactElement {
  return <Markdown>{relink(markdown) + linksToStories(markdown)}</Markdown>;
}
