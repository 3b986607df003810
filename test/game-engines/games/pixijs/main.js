import { probe } from '../probe.js';
import * as recipe from './recipe.js';

await recipe.start();
recipe.app.ticker.add(({ deltaMS }) => probe.updated(deltaMS));
recipe.app.renderer.runners.postrender.add({ postrender: probe.drawn });
Object.assign(probe, recipe);
