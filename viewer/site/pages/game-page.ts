import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { GameElement } from '../../elements/base/game-element.js';
import { peopleIn } from '../../elements/seats/players.js';
import type { Assist } from '../../elements/shared/host.js';
import { describeFailure } from '../../panels/analysis/workers.js';
import { deal } from '../app/deal.js';
import { OPEN_DIALOG } from '../app/open-dialog.js';
import { hrefOf } from '../app/routes.js';
import type { Session } from '../app/session.js';
import { SHARE_DIALOG, shareDialog } from '../share/share-dialog.js';
import { lastDealChoice } from '../storage/deal-choices.js';
import { PlayedCursor } from '../storage/played-cursor.js';
import type { Preferences } from '../storage/preferences.js';
import { showDialog } from '../ui/dialog.js';
import { icon, type IconName } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { problemView } from '../ui/problem.js';
import type { Settings } from '../ui/settings.js';
import { changedOptions, dealName, dealWarning, sentence } from '../ui/words.js';
import { WinnableSearch } from './winnable-search.js';

const SIDEWAYS = '(orientation: landscape) and (max-height: 30rem)';
const HOST = 'game';

/** A narrow screen shows the icon alone. */
const labelled = (name: IconName, label: string): TemplateResult =>
  html`${icon(name)}<span class="label">${label}</span>`;

/** A game, played or replayed, with its panels and what can be done with it. */
export class GamePage extends LightElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) preferences!: Preferences;
  @property({ attribute: false }) settings!: Settings;
  /** The game's id in the library, once it is there. */
  @property({ attribute: false }) savedAs: string | undefined;
  @state() private isSharing = false;
  @state() private problem = '';
  readonly #search = new WinnableSearch(this);

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('session')) return;
    this.#search.stop();
    this.problem = '';
  }

  protected override updated(changed: PropertyValues): void {
    // Turn Reveal off for a new game, which would otherwise count as helped from the start.
    const host = this.#host;
    if (changed.has('session') && host) host.reveal = false;
    // On a phone held sideways the table takes the whole screen.
    if (changed.has('session') && matchMedia(SIDEWAYS).matches)
      requestAnimationFrame(() => host?.scrollIntoView());
    if (changed.has('isSharing') && this.isSharing) this.#showDialog(SHARE_DIALOG);
  }

  get #host(): GameElement | null {
    return this.querySelector<GameElement>(`#${HOST}`);
  }

  get #record(): PlayedCursor | undefined {
    const { cursor } = this.session;
    return cursor instanceof PlayedCursor ? cursor : undefined;
  }

  /** Whether the seed, and all that holds it, is kept from the player. */
  get #hidesDeal(): boolean {
    return this.#record?.hidesDeal ?? false;
  }

  /** Autoplay must not run on behind a dialog, which speaks of the move on show. */
  #showDialog(id: string): void {
    this.#host?.pause();
    showDialog(id);
  }

  protected override render(): TemplateResult {
    const { cursor, fault } = this.session;
    const { game, options } = cursor.recording;
    const { inspector } = this.preferences;
    const dealt = this.#hidesDeal ? [] : [dealName(cursor.recording.deal)];
    const warning = this.#hidesDeal ? undefined : dealWarning(cursor.recording.deal);
    return html`
      <div class="page-head">
        <div class="titles">
          <h1 tabindex="-1">${game.name}</h1>
          <small>${[...dealt, ...changedOptions(game, options)].join(' · ')}</small>
        </div>
        <div class="actions">
          ${this.session.mode === 'play' ? this.#playActions() : this.#replayActions()}
          <button title="Inspector" aria-pressed=${inspector} @click=${this.#toggleInspector}>
            ${labelled('chart', 'Inspector')}
          </button>
          <button class="primary" title="Share" @click=${() => (this.isSharing = true)}>
            ${labelled('share', 'Share')}
          </button>
        </div>
      </div>
      ${
        fault === undefined
          ? nothing
          : html`<p class="callout error" role="alert">
              ${icon('warning')}
              <span
                >${sentence(fault)} What came before it is shown, and changes are saved as a
                copy.</span
              >
            </p>`
      }
      ${warning && html`<p class="callout" role="note">${icon('warning')} ${warning}</p>`}
      ${this.#search.isRunning ? this.#search.view() : nothing} ${problemView(this.problem)}
      <div
        class="stage ${inspector ? 'inspected' : ''}"
        @cardtape-assist=${this.#onAssist}
        @cardtape-change=${this.#onChange}
      >
        ${this.#hostView()}
        <cardtape-inspector for=${HOST} ?hidden=${!inspector}></cardtape-inspector>
      </div>
      <div @close=${{ handleEvent: () => (this.isSharing = false), capture: true }}>
        ${
          this.isSharing
            ? shareDialog(this.#hidesDeal ? undefined : cursor, this.#askBeforeSharing())
            : nothing
        }
      </div>
    `;
  }

  #askBeforeSharing(): TemplateResult {
    return html`<div class="stack">
      <p>
        A link or a file holds the seed, which shows every hand. Sharing before the game is over
        counts as help.
      </p>
      <button class="primary" @click=${() => this.#note('reveal')}>Share it now</button>
    </div>`;
  }

  #hostView(): TemplateResult {
    const { cursor, mode } = this.session;
    const { fourColor } = this.preferences;
    const { players, seat = 1 } = this.#record ?? {};
    const analysis = html`<cardtape-analysis slot="panel" for=${HOST}></cardtape-analysis>`;
    // The reader may change the seat, so it is set afresh for each game.
    const firstSeat = guard([cursor], () => live(seat));
    return mode === 'play'
      ? html`<cardtape-table
          id=${HOST}
          .players=${players}
          .seat=${firstSeat}
          .cursor=${cursor}
          .fourColor=${fourColor}
          >${analysis}<button slot="ending" class="again" @click=${this.#dealAgain}>
            Play again
          </button></cardtape-table
        >`
      : html`<cardtape-replay
          id=${HOST}
          .seat=${firstSeat}
          .cursor=${cursor}
          .fourColor=${fourColor}
          >${analysis}</cardtape-replay
        >`;
  }

  #playActions(): TemplateResult {
    // The replay has no screen between turns, so it would show one person another's hand.
    const isShared = this.#hidesDeal && peopleIn(this.#record?.players ?? []).length > 1;
    return html`
      ${
        this.savedAs === undefined || isShared
          ? nothing
          : html`<a class="button" title="Replay" href=${hrefOf('replay', this.savedAs)}
              >${labelled('review', 'Replay')}</a
            >`
      }
      <button title="New deal" @click=${this.#dealAgain}>${labelled('deal', 'New deal')}</button>
    `;
  }

  #replayActions(): TemplateResult {
    const { keeper, cursor } = this.session;
    const { game, options, deal: dealt } = cursor.recording;
    return html`
      ${
        keeper.origin === 'played' && this.savedAs !== undefined
          ? html`<a class="button" title="Back to the table" href=${hrefOf('play', this.savedAs)}
              >${labelled('play', 'Back to the table')}</a
            >`
          : html`<button title="Play this deal" @click=${() => deal(game, { options, ...dealt })}>
              ${labelled('play', 'Play this deal')}
            </button>`
      }
      <button title="Open" @click=${() => this.#showDialog(OPEN_DIALOG)}>
        ${labelled('open', 'Open')}
      </button>
    `;
  }

  readonly #toggleInspector = (): void => {
    const inspector = !this.preferences.inspector;
    this.settings.change({ inspector });
    // On a narrow screen it opens below the table, out of sight.
    requestAnimationFrame(() => {
      const panel = this.querySelector('cardtape-inspector');
      if (inspector && panel && panel.getBoundingClientRect().top > innerHeight / 2)
        panel.scrollIntoView();
    });
  };

  readonly #dealAgain = (): void => {
    const { game, options } = this.session.cursor.recording;
    if (!lastDealChoice(game.id)?.winnable) deal(game, { options }, this.#record?.players);
    else
      this.#search
        .deal(game, options)
        .catch((error: unknown) => (this.problem = describeFailure(error)));
  };

  readonly #onAssist = ({ detail }: HTMLElementEventMap['cardtape-assist']): void => {
    // The record notes undos itself, since the table also reports a step back in a side line.
    if (detail.assist !== 'undo') this.#note(detail.assist);
  };

  /** Help, or the end of the game, brings the seed into sight. */
  #note(assist?: Assist): void {
    if (assist) this.session.keeper.assist(assist);
    this.requestUpdate();
  }

  /** A peek at an unfinished game is help, even when it is taken in the replay. */
  readonly #onChange = ({ detail }: HTMLElementEventMap['cardtape-change']): void => {
    const { cursor, mode } = this.session;
    const { seat, isPeeking = false } = this.#host ?? {};
    const isAnothers = mode === 'replay' && detail.cursor === cursor && seat !== this.#record?.seat;
    this.#note(isPeeking || isAnothers ? 'reveal' : undefined);
  };
}
