/**
 * The analysis elements. Importing this registers them. They search on Web Workers, so they need a
 * bundler that follows `new Worker(new URL(…))`, as Vite and webpack do.
 *
 * @module cardtape/elements/analysis
 */
import '../../catalogue/all-games.js';

export { CardtapeAnalysis } from './panel/index.js';
export { CardtapeSimulation } from './simulation/index.js';
export { findWinnableSeed } from './winnable-deals.js';
