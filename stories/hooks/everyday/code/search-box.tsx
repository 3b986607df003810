import { type ReactElement, useState } from 'react';
import { type Duration, useDebouncedValue } from 'tickloom';

const BIRDS = ['Heron', 'Kestrel', 'Kingfisher', 'Magpie', 'Nightjar', 'Sparrow', 'Starling', 'Swallow', 'Swift'];

export function SearchBox({ wait }: { wait: Duration }): ReactElement {
  const [typed, setTyped] = useState('');
  // In an app, this is the value to fetch by.
  const query = useDebouncedValue(typed, wait);
  const found = BIRDS.filter((bird) => bird.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <>
      <label>
        Find a bird <input type="search" value={typed} onChange={(event) => setTyped(event.target.value)} />
      </label>
      <output>{found.length} found</output>
      <p>{found.join(', ') || 'Try “sw”'}</p>
    </>
  );
}
