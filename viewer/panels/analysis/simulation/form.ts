import { html, noChange, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { readExperiment } from '../../../../src/analysis/simulate/simulate.js';
import type { Experiment } from '../../../../src/analysis/simulate/simulation.js';
import {
  countSeeds,
  parseSeedRange,
  type SeedRange,
} from '../../../../src/analysis/stats/seed-range.js';
import { strategiesOf } from '../../../../src/analysis/strategies/find-strategy.js';
import { gameTypeOf } from '../../../../src/engine/build-game.js';
import { usualStrategy } from '../../../../src/engine/strategies.js';
import type { Game } from '../../../../src/game/game.js';
import { textOf } from '../../../elements/shared/forms.js';
import { gameMenu } from '../../../elements/shared/game-menu.js';
import { optionFields, typedOptions } from '../../../elements/shared/option-fields.js';
import { type Entrants, suggestedCount, suggestedStrategy } from './suggested-count.js';

const MOST_GAMES = 1e12;

/** What the form asks for. */
export interface RunRequest {
  readonly experiment: Experiment;
  /** A second strategy, which makes the run a comparison. */
  readonly rival?: string | undefined;
  readonly range: SeedRange;
}

const numberField = (name: string, label: string, least: number, value: unknown): TemplateResult =>
  html`<div>
    <label for=${name}>${label}</label>
    <input
      id=${name}
      name=${name}
      type="number"
      required
      min=${least}
      max=${MOST_GAMES}
      value=${value}
    />
  </div>`;

/**
 * The form's fields for a game, which start as `earlier` left them. `chosenId` differs from the
 * game's id while another game is loading. `entrants` is given once the user has changed them.
 * `focused` is the field that has the focus.
 */
export function fieldsView(
  game: Game,
  chosenId: string,
  choose: (id: string) => void,
  earlier: RunRequest | undefined,
  entrants: Entrants | undefined,
  focused: Element | null | undefined,
): TemplateResult {
  const last = earlier?.experiment.game === game.id ? earlier.experiment : undefined;
  const usual = last?.strategy ?? suggestedStrategy(game);
  const suggested =
    earlier && last && !entrants
      ? countSeeds(earlier.range)
      : suggestedCount(game, entrants ?? { strategy: usual });
  // As an attribute, it gives way to a number that was typed. None is offered while the field has
  // the focus, since it would undo the selection that the user is about to type over.
  const count = focused?.id === 'games' ? noChange : suggested;
  const strategyField = (name: string, label: string, chosen = '', none?: string): TemplateResult =>
    html`<div>
      <label for=${name}>${label}</label>
      ${keyed(
        game.id,
        html`<select id=${name} name=${name}>
          ${none && html`<option value="">${none}</option>`}
          ${Object.entries(strategiesOf(game)).map(([id, { description }]) => html`<option value=${id} title=${description} ?selected=${id === chosen}>${id}</option>`)}
        </select>`,
      )}
    </div>`;
  return html`<div class="fields">
      <div>
        <label for="game">Game</label>
        ${gameMenu(chosenId, choose)}
      </div>
      ${strategyField('strategy', 'Strategy', usual)}
      ${strategyField('rival', 'Compare with', last && earlier?.rival, 'nothing')}
      ${gameTypeOf(game).seats > 1 ? strategyField('bots', 'Other seats', last?.bots ?? usualStrategy(game)) : nothing}
      ${numberField('games', 'Number of games', 1, count)}
      ${numberField('first', 'First seed', 0, earlier?.range.first ?? 1)}
    </div>
    ${
      Object.keys(game.options).length === 0
        ? nothing
        : html`<details>
            <summary>Options</summary>
            ${keyed(game.id, html`<div class="fields">${optionFields(game, last?.options)}</div>`)}
          </details>`
    }`;
}

export function readEntrants(form: FormData): Entrants {
  const rival = textOf(form, 'rival');
  return { strategy: textOf(form, 'strategy') ?? '', rival: rival === '' ? undefined : rival };
}

/** What the form asks for, checked. */
export function readForm(game: Game, form: FormData): RunRequest {
  const first = Number(form.get('first'));
  const { strategy, rival } = readEntrants(form);
  return {
    experiment: readExperiment(game, {
      strategy,
      bots: textOf(form, 'bots'),
      options: typedOptions(game, form),
    }),
    rival,
    range: parseSeedRange(`${first}..${first + Number(form.get('games')) - 1}`),
  };
}
