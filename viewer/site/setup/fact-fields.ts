import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Position } from '../../../src/engine/position.js';
import { withValue } from '../../elements/shared/forms.js';
import { optionLabel } from '../../elements/shared/labels.js';
import type { Placing } from './placing.js';

/** A field for each figure that the game's board has a line for, such as the redeals left. */
export function factFields(placing: Placing, edit: (placing: Placing) => void): TemplateResult[] {
  const { game, options, position } = placing;
  const opening = Object.entries<unknown>(Position.start(game, { seed: 1, options }).view.facts);
  const isOnBoard = (name: string): boolean =>
    placing.withFact(name, 1).board !== placing.withFact(name, undefined).board;
  return opening
    .filter(([name, value]) => typeof value === 'number' && isOnBoard(name))
    .map(([name]) => {
      const set = (value: string): void =>
        edit(placing.withFact(name, value === '' ? undefined : Number(value)));
      return html`<label class="option">
        ${optionLabel(name)}
        <input
          type="number"
          min="0"
          .value=${live(String(position.facts?.[name] ?? ''))}
          @input=${withValue(set)}
        />
      </label>`;
    });
}
