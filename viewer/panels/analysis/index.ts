/**
 * The analysis elements. Importing this registers them. They search on Web Workers, so they need a
 * bundler that follows `new Worker(new URL(…))`, as Vite and webpack do.
 *
 * @module cardtape/elements/analysis
 */
import '../../catalogue/all-games.js';

export { CardtapeAnalysis } from './panel/panel-element.js';
export { CardtapeSimulation } from './simulation/simulation-element.js';
export { findWinnableSeed } from './winnable-deals.js';
