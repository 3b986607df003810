import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { useEveryFrame, useRepeat, useTimerScope } from 'tickloom';
import { probe } from '../probe.js';

export function Level() {
  const [level] = useState(probe.scopes.length + 1);
  const scope = useTimerScope();
  useEffect(() => probe.begin(scope), [scope]);
  useFrame((state, seconds) => probe.updated(seconds * 1000));
  useEveryFrame(() => probe.note(`everyFrame ${level}`));
  useRepeat(() => probe.note(`timer ${level}`), 1);
  return (
    <mesh onAfterRender={probe.drawn}>
      <boxGeometry />
      <meshBasicMaterial color="red" />
    </mesh>
  );
}
