import { createContext } from 'react';

/** Shows an error over the story. It is for a provider with an `onError` of its own, which would keep it from view. */
export const ShowErrorContext = createContext<(error: unknown) => void>(console.error);
