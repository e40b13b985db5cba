// Importing this puts the game that the site opens with in its first round trip.
import { mod10 } from '../../machines/mod10/index.js';
import { builtIn } from '../../src/engine/catalogue.js';
import { catalogue } from './registry.js';

catalogue.add(builtIn(mod10));
