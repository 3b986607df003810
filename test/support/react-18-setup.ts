import { version } from 'react';

// Outside the React 18 package, so that only the alias can make this pass.
if (!version.startsWith('18.')) throw new Error(`These tests are meant for React 18, and got ${version}`);
