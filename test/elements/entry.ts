// What the browser tests bundle: a page's own script, which uses the elements and their analysis.
import * as stately from '../../src/statechart/stately/index.js';
import * as elements from '../../viewer/index.js';
import * as analysis from '../../viewer/panels/analysis/index.js';

Object.assign(globalThis, { cardtape: { ...elements, ...analysis, ...stately } });
