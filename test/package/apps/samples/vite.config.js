import { readdirSync } from 'node:fs';

// A page for each sample, so that none is styled by another's import.
export default { build: { rollupOptions: { input: readdirSync('pasted').map((id) => `pasted/${id}/index.html`) } } };
