/** What the toolbar holds, as Storybook globals. */
export interface ToolbarState {
  time: 'running' | 'paused';
  /** A percentage, as text: Storybook keeps globals in the address, where it refuses some fractions. */
  speed: string;
  theme: 'system' | 'light' | 'dark';
}

export const INITIAL_STATE: ToolbarState = { time: 'running', speed: '100', theme: 'system' };

/** The channel event that asks every story on the page for one frame. */
export const STEP_EVENT = 'tickloom/step';
