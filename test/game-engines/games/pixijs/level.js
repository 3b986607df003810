import { Graphics } from 'pixi.js';
import { startTimers } from '../probe.js';

export function buildLevel(view, scope) {
  view.addChild(new Graphics().rect(20, 20, 10, 10).fill(0xff0000));
  startTimers(scope);
}
