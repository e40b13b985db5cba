/**
 * The elements. Importing this registers them.
 *
 * @module cardtape/elements
 */
import './catalogue/all-games.js';

export type { MoveMark } from './elements/shared/host.js';
export { CardtapeInspector } from './panels/inspector/inspector.js';
export { catalogue, registerGames } from './catalogue/registry.js';
export { CardtapeReplay } from './elements/replay/replay-element.js';
export { CardtapeTable } from './elements/table/table-element.js';
