import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { USUAL_BOARD_GAME } from '../../../machines/usual-board-game.js';
import { counted } from '../../../src/core/text/words.js';
import { guessedCards } from '../../../src/game/dealing/deal.js';
import { Cursor } from '../../../src/replay/cursor.js';
import type { Recording } from '../../../src/replay/recording.js';
import { ChosenGame } from '../../catalogue/chosen-game.js';
import type { EventFrom } from '../../elements/shared/forms.js';
import { optionFields, typedOptions } from '../../elements/shared/option-fields.js';
import { deal } from '../app/deal.js';
import { hrefOf } from '../app/routes.js';
import { SHARE_DIALOG, shareDialog } from '../share/share-dialog.js';
import { showDialog } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { problemView } from '../ui/problem.js';
import { movesText, sentence } from '../ui/words.js';
import { factFields, gameField, withValue } from './fields.js';
import type { Placing } from './placing.js';
import { PositionSearch, watchLink } from './position-search.js';
import { type Reading, readWork } from './read-work.js';
import { keepWork, keptWork, type Work } from './work.js';

/** With more cards than this to go, a table is unfinished, and not yet wrong. */
const MOST_NAMED = 4;

/** Sets up a position, from a board's text or card by card, to play, solve or share. */
export class SetupPage extends LightElement {
  /** The id of the game that the address names, if it names one. */
  @property() game = '';
  @property({ attribute: false }) fourColor = false;
  @state() private work = keptWork();
  @state() private shared: Cursor | undefined;
  readonly #cameWithSolution = keptWork().solution !== '';
  readonly #chosen = new ChosenGame(this);
  readonly #search = new PositionSearch(this);
  #reading: Reading | undefined;
  /** The table as the last tap or key left it. */
  #edited: Placing | undefined;

  protected override willUpdate(): void {
    const wanted = this.game || this.work.game || USUAL_BOARD_GAME;
    if (wanted !== this.work.game) this.#change({ game: wanted, options: {} });
    this.#chosen.choose(wanted);
    const { game, isReady } = this.#chosen;
    const before = this.#reading;
    if (!game?.setUp || !isReady) this.#reading = undefined;
    else if (before?.work !== this.work)
      this.#reading = readWork(game, this.work, this.#edited ?? before?.placing);
    this.#edited = undefined;
  }

  protected override render(): TemplateResult {
    const { id, game, isReady, problem } = this.#chosen;
    const refusal =
      isReady && game && !game.setUp ? `${game.name} cannot start from a position.` : '';
    return html`<div class="page-head">
        <h1 tabindex="-1">Set up a position</h1>
        ${gameField(id, this.#chooseGame)}
      </div>
      ${problemView(problem || refusal)} ${this.#reading && this.#workbench(this.#reading)}
      ${shareDialog(this.shared)}`;
  }

  #workbench(reading: Reading): TemplateResult {
    const { work, board, placing, isBoard } = reading;
    const { game } = placing;
    return html`<div class="setup">
      <site-position-editor
        .placing=${placing}
        ?inert=${!isBoard}
        ?four-color=${this.fourColor}
        @edit=${({ detail }: CustomEvent<Placing>) => this.#edit(detail)}
      ></site-position-editor>
      <div class="panel stack">
        ${this.#actions(reading)} ${this.#search.view}
        <label class="field">
          <span
            >Board
            <small>Paste one from Freecell Solver or Solvitaire. ?? is an unseen card.</small></span
          >
          <textarea
            rows="10"
            wrap="off"
            spellcheck="false"
            autocapitalize="characters"
            .value=${live(board)}
            @input=${withValue((board) => this.#change({ board, number: '' }))}
          ></textarea>
        </label>
        ${game.readMoves ? this.#solution(reading) : nothing}
        <div class="options">
          <label class="option">
            Microsoft deal number
            <input
              inputmode="numeric"
              autocomplete="off"
              .value=${work.number}
              @input=${withValue((number) => this.#change({ number, board: '' }))}
            />
          </label>
          ${isBoard ? factFields(placing, (edited) => this.#edit(edited)) : nothing}
          <form @change=${this.#setOptions} @submit=${(event: Event) => event.preventDefault()}>
            ${keyed(game, optionFields(game, placing.options))}
          </form>
        </div>
      </div>
    </div>`;
  }

  #actions({ placing, isBoard, start }: Reading): TemplateResult {
    const { value, error } = start;
    const action = (label: unknown, act: (recording: Recording) => unknown, kind = ''): unknown =>
      html`<button class=${kind} ?disabled=${!value} @click=${() => value && act(value)}>
        ${label}
      </button>`;
    const play = ({ game, options, deal: dealt }: Recording): void =>
      deal(game, { ...dealt, options });
    const guessed = value ? guessedCards(value.deal) : 0;
    const isUnderWay = isBoard && error?.code.startsWith('deal/') && placing.missing > MOST_NAMED;
    const status = value
      ? `Ready${guessed > 0 ? `, with ${guessed} unseen cards guessed` : ''}.`
      : isUnderWay && `${counted(placing.missing, 'card')} to place.`;
    return html`<div class="actions">
        ${action(html`${icon('play')} Play`, play, 'primary')}
        ${action('Solve', (recording) => this.#search.solve(recording))}
        ${action('Share', this.#share)}
        <button class="quiet" @click=${() => this.#change({ board: '', number: '', solution: '' })}>
          Clear
        </button>
      </div>
      <p class=${status ? 'muted' : 'callout'} role="status">
        ${status || sentence(error?.message ?? '')}
      </p>`;
  }

  #solution({ work, solved }: Reading): TemplateResult {
    const { outcome, events } = solved?.value?.summary() ?? {};
    const ending = outcome === 'won' ? 'wins in' : 'ends without winning, after';
    return html`<details class="solution" ?open=${this.#cameWithSolution}>
      <summary>A solution to replay</summary>
      <div class="stack">
        <textarea
          aria-label="Solution"
          rows="4"
          spellcheck="false"
          placeholder="3a 32 7b …"
          .value=${work.solution}
          @input=${withValue((solution) => this.#change({ solution }))}
        ></textarea>
        ${problemView(solved?.error && sentence(solved.error.message))}
        ${
          solved?.value
            ? html`<div class="searching">
                <strong role="status">It ${ending} ${movesText(events ?? 0)}.</strong>
                ${watchLink(solved.value)}
              </div>`
            : nothing
        }
        ${
          work.solution.trim() && !solved
            ? html`<p class="callout">Give the board or the deal number that it solves.</p>`
            : nothing
        }
      </div>
    </details>`;
  }

  #change(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    keepWork(this.work);
    this.#search.drop();
  }

  #edit(placing: Placing): void {
    this.#edited = placing;
    this.#change({ board: placing.board, number: '' });
  }

  readonly #chooseGame = (id: string): void => {
    this.game = id;
    history.replaceState(undefined, '', hrefOf('setup', id));
  };

  readonly #setOptions = ({ target }: EventFrom<HTMLInputElement>): void => {
    const { game } = this.#chosen;
    if (game && target.form)
      this.#change({ options: typedOptions(game, new FormData(target.form)) });
  };

  readonly #share = async (recording: Recording): Promise<void> => {
    this.shared = new Cursor(recording);
    await this.updateComplete;
    showDialog(SHARE_DIALOG);
  };
}
