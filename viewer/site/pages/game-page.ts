import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { GameElement } from '../../elements/base/game-element.js';
import { peopleIn } from '../../elements/seats/players.js';
import { problemView, warningView } from '../../elements/shared/callouts.js';
import type { Assist } from '../../elements/shared/host.js';
import { icon, type IconName } from '../../elements/shared/icons.js';
import { describeFailure } from '../../panels/analysis/workers.js';
import { deal } from '../app/deal.js';
import { OPEN_DIALOG } from '../app/open-dialog.js';
import { hrefOf } from '../app/routes.js';
import type { Session } from '../app/session.js';
import { showSharing } from '../share/share-dialog.js';
import { lastDealChoice } from '../storage/deal-choices.js';
import { PlayedCursor } from '../storage/played-cursor.js';
import type { Preferences } from '../storage/preferences.js';
import { showDialog } from '../ui/dialog.js';
import { LightElement } from '../ui/light-element.js';
import type { Settings } from '../ui/settings.js';
import { changedOptions, dealName, dealWarning, sentence } from '../ui/words.js';
import { WinnableSearch } from './winnable-search.js';

const SIDEWAYS = '(orientation: landscape) and (max-height: 30rem)';
const HOST = 'game';
const SALVAGED = 'What came before it is shown, and changes are saved as a copy.';

/** A narrow screen shows the icon alone. */
const labelled = (name: IconName, label: string): TemplateResult =>
  html`${icon(name)}<span class="label">${label}</span>`;

const action = (name: IconName, label: string, press: () => void, kind = ''): TemplateResult =>
  html`<button class=${kind} title=${label} @click=${press}>${labelled(name, label)}</button>`;

const link = (name: IconName, label: string, href: string): TemplateResult =>
  html`<a class="button" title=${label} href=${href}>${labelled(name, label)}</a>`;

/** A game, played or replayed, with its panels and what can be done with it. */
@customElement('site-game-page')
export class GamePage extends LightElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) preferences!: Preferences;
  @property({ attribute: false }) settings!: Settings;
  /** The game's id in the library, once it is there. */
  @property({ attribute: false }) savedAs: string | undefined;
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

  protected override render(): TemplateResult {
    const { cursor, fault } = this.session;
    const { game, options } = cursor.recording;
    const { inspector } = this.preferences;
    const dealt = this.#hidesDeal ? [] : [dealName(cursor.recording.deal)];
    const warning = this.#hidesDeal ? undefined : dealWarning(cursor.recording.deal);
    return html`
      <div class="page-head inline">
        <div class="titles">
          <h1 tabindex="-1">${game.name}</h1>
          <small>${[...dealt, ...changedOptions(game, options)].join(' · ')}</small>
        </div>
        <div class="actions">
          ${this.session.mode === 'play' ? this.#playActions() : this.#replayActions()}
          <button title="Inspector" aria-pressed=${inspector} @click=${this.#toggleInspector}>
            ${labelled('chart', 'Inspector')}
          </button>
          ${action('share', 'Share', this.#share, 'primary')}
        </div>
      </div>
      ${problemView(fault && `${sentence(fault)} ${SALVAGED}`)} ${warning && warningView(warning)}
      ${this.#search.isRunning ? this.#search.view() : nothing} ${problemView(this.problem)}
      <div
        class="stage stack ${inspector ? 'inspected' : ''}"
        @cardtape-assist=${this.#onAssist}
        @cardtape-change=${this.#onChange}
      >
        ${this.#hostView()}
        <cardtape-inspector for=${HOST} ?hidden=${!inspector}></cardtape-inspector>
      </div>
    `;
  }

  #askBeforeSharing(): TemplateResult {
    const agree = (): void => {
      this.#note('reveal');
      this.#share();
    };
    return html`<div class="stack">
      <p>
        A link or a file holds the seed, which shows every hand. Sharing before the game is over
        counts as help.
      </p>
      <button class="primary" @click=${agree}>Share it now</button>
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

  #playActions(): unknown[] {
    // The replay has no screen between turns, so it would show one person another's hand.
    const isShared = this.#hidesDeal && peopleIn(this.#record?.players ?? []).length > 1;
    const replayed = isShared ? undefined : this.savedAs;
    return [
      replayed && link('review', 'Replay', hrefOf('replay', replayed)),
      action('deal', 'New deal', this.#dealAgain),
    ];
  }

  #replayActions(): unknown[] {
    const { game, options, deal: dealt } = this.session.cursor.recording;
    return [
      this.#record && this.savedAs !== undefined
        ? link('play', 'Back to the table', hrefOf('play', this.savedAs))
        : action('play', 'Play this deal', () => deal(game, { options, ...dealt })),
      action('open', 'Open', this.#open),
    ];
  }

  /** Autoplay must not run on behind a dialog, which speaks of the move on show. */
  readonly #share = (): void => {
    this.#host?.pause();
    showSharing(this.#hidesDeal ? this.#askBeforeSharing() : this.session.cursor);
  };

  readonly #open = (): void => {
    this.#host?.pause();
    showDialog(OPEN_DIALOG);
  };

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
