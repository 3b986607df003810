import { probe, startTimers } from '../probe.js';

const onUpdate = (time, delta) => probe.updated(delta);

export function buildLevel(scene, scope) {
  scene.add.rectangle(20, 20, 10, 10, 0xff0000);
  scene.events.on('update', onUpdate).once('shutdown', () => scene.events.off('update', onUpdate));
  startTimers(scope);
}
