import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

/** Props that a story gives in code, and not by a control. A sample that needs another gets it here. */
const STAND_INS = {
  icon: <svg viewBox="0 0 1 1" />,
  theme: 'candy',
  closesAt: Date.now() + 60_000,
  fetchServerTime: async () => Date.now(),
  fetchStatus: async () => 'Up',
  onCast() {},
  onSave() {},
  onSend() {},
  ring() {},
};

/** Renders a sample with the values of its story’s controls. */
export function show(Sample, args) {
  createRoot(document.getElementById('root')).render(
    <StrictMode>
      <Sample {...STAND_INS} {...args} />
    </StrictMode>,
  );
}
