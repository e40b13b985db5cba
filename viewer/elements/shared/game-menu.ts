import { html, type TemplateResult } from 'lit';
import { byFamily } from '../../../src/engine/catalogue.js';
import { catalogue } from '../../catalogue/registry.js';
import { withValue } from './forms.js';

/** A menu of every game, by family. */
export const gameMenu = (
  chosen: string | undefined,
  choose: (id: string) => unknown,
): TemplateResult =>
  html`<select id="game" aria-label="Game" @change=${withValue(choose)}>
    ${Array.from(
      byFamily(catalogue.listed),
      ([family, games]) =>
        html`<optgroup label=${family}>
          ${games.map(({ id, name }) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
        </optgroup>`,
    )}
  </select>`;
