import { STORY_ARGS_UPDATED, STORY_PREPARED, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import type { Args, StoryPreparedPayload } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';

const KEY = 'tickloom-playground-args';

/** What the controls had changed when the playground was left, and its address at the time. */
interface Kept {
  address: string;
  args: Args;
}

/** Gives nothing at another address, so that a link always shows what it says. */
function takeKeptArgs(): Args | undefined {
  const kept: Kept | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  sessionStorage.removeItem(KEY);
  return kept?.address === parent.location.href ? kept.args : undefined;
}

function changedArgs({ args, initialArgs }: StoryPreparedPayload): Args {
  return Object.fromEntries(Object.entries(args).filter(([name, value]) => value !== initialArgs[name]));
}

/**
 * Keeps the values of a story's controls through a reload. Storybook keeps them in the address, but leaves out text
 * with a dot or a colon, such as `1.5s`, since anyone can write a link. Only this tab can write its session storage.
 */
export async function keepArgsThroughReload(): Promise<void> {
  if (window.parent === window) return;
  let kept = takeKeptArgs();
  let story: StoryPreparedPayload | undefined;
  const channel = await addons.ready();

  // This comes before the story's first render, so its timers start with the kept values.
  channel.on(STORY_PREPARED, (prepared: StoryPreparedPayload) => {
    story = prepared;
    if (kept) channel.emit(UPDATE_STORY_ARGS, { storyId: story.id, updatedArgs: kept });
    kept = undefined;
  });
  channel.on(STORY_ARGS_UPDATED, ({ storyId, args }: { storyId: string; args: Args }) => {
    if (storyId === story?.id) story = { ...story, args };
  });
  addEventListener('pagehide', () => {
    const address = parent.location.href;
    // A docs page keeps none of its controls.
    if (!story || !address.includes(story.id)) return;
    sessionStorage.setItem(KEY, JSON.stringify({ address, args: changedArgs(story) } satisfies Kept));
  });
}
