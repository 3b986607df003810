import { useEffect, useRef } from 'react';

/** Shows how often it has rendered. The React Compiler keeps its parent from rendering it again. */
export function RenderCount() {
  const element = useRef(null);
  useEffect(() => {
    element.current.textContent = Number(element.current.textContent) + 1;
  });
  return <data ref={element} />;
}
