import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

export function show(App) {
  createRoot(document.getElementById('root')).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
