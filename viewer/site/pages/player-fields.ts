import { html, type TemplateResult } from 'lit';
import { strategiesOf } from '../../../src/analysis/strategies/find-strategy.js';
import { CardtapeError } from '../../../src/core/errors.js';
import { usualStrategy } from '../../../src/engine/strategies.js';
import type { Game } from '../../../src/game/game.js';
import { seatNumbers } from '../../../src/game/seats/seats.js';
import { PERSON } from '../../../src/seats/bots.js';
import type { Players } from '../../elements/seats/players.js';

const NAME = 'player';

function seatField(game: Game, seat: number, chosen: string | undefined): TemplateResult {
  const names = [PERSON, ...Object.keys(strategiesOf(game))];
  const usual = seat === 1 ? PERSON : usualStrategy(game);
  const selected = chosen !== undefined && names.includes(chosen) ? chosen : usual;
  return html`<div class="option seat">
    <label for="seat-${seat}">Seat ${seat}</label>
    <select id="seat-${seat}" name=${NAME}>
      ${names.map(
        (name) =>
          html`<option value=${name} ?selected=${name === selected}>
            ${name === PERSON ? 'A person' : `Bot: ${name}`}
          </option>`,
      )}
    </select>
  </div>`;
}

/** A form's fields for who plays each seat. */
export const playerFields = (game: Game, seats: number, chosen: Players = []): TemplateResult =>
  html`<fieldset class="options">
    <legend>Players <small>People take turns at this device.</small></legend>
    ${seatNumbers(seats).map((seat) => seatField(game, seat, chosen[seat - 1]))}
  </fieldset>`;

/** The players in a form that has {@link playerFields}, or nothing if it has none. */
export function chosenPlayers(form: FormData): string[] | undefined {
  const players = form.getAll(NAME).filter((name) => typeof name === 'string');
  if (players.length === 0) return undefined;
  if (players.includes(PERSON)) return players;
  throw new CardtapeError('site/no-person', 'a person must take at least one seat');
}
