import { countCopies } from './count.js';
import { CopiesInBrowser } from './in-browser.jsx';

export default function Page() {
  return (
    <output>
      server: {countCopies()}, browser: <CopiesInBrowser />
    </output>
  );
}
