import { probe } from '../probe.js';
import * as recipe from './recipe.js';

recipe.game.events.on('postrender', probe.drawn);
Object.assign(probe, recipe);
