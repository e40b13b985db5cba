import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Game } from '../../../src/game/game.js';
import { Cursor } from '../../../src/replay/cursor.js';
import type { MoveNode } from '../../../src/replay/move-tree.js';
import { Recording } from '../../../src/replay/recording.js';
import { PERSON } from '../../../src/seats/bots.js';
import type { Seat } from '../../../src/seats/seat.js';
import { GameElement } from '../base/game-element.js';
import type { Step } from '../base/keys.js';
import { scrubber } from '../base/transport.js';
import { againstBots, peopleIn, type Players, readPlayers } from '../seats/players.js';
import { turnPause } from '../seats/turns.js';
import { reportAssist } from '../shared/assist.js';
import { element } from '../shared/element.js';
import { iconButton } from '../shared/icons.js';
import { Job } from '../shared/job.js';
import { SeatShowing } from '../showing/of-seat.js';
import { parseOptions } from './parse-options.js';

const DEAL_PROPERTIES = ['game', 'seed', 'deck', 'options'];

/**
 * `<cardtape-table>`: a game to play, by click, tap, drag or keyboard.
 *
 * @example
 * <cardtape-table game="mod10" seed="42" options="pickup=forced"></cardtape-table>
 */
@element('cardtape-table')
export class CardtapeTable extends GameElement {
  /** The id or name of the game to deal. Changing it, or the next three, deals again. */
  @property() game: string | undefined;
  /** The seed of the shuffle. With neither a seed nor a deck, one is chosen at random. */
  @property() seed: string | undefined;
  /** The cards in order, top card first. */
  @property() deck: string | undefined;
  /** The game's options: `NAME=VALUE` pairs, or a JSON object. */
  @property() options: string | Readonly<Record<string, unknown>> | undefined;
  /**
   * Who plays each seat: `human`, or a strategy's name. The last fills any seats left. Without it,
   * a person plays `seat` against the usual bots.
   */
  @property() players: string | readonly string[] | undefined;

  protected override readonly steppingKeys = 'undo';
  protected readonly playsAside = false;

  /** `players`, once they have been checked against the game. */
  #named: Players | undefined;
  /** The game of the seat that {@link CardtapeTable.sit} was given. */
  #seated: SeatShowing | undefined;
  /** Runs while another seat's move is being seen. */
  readonly #pause = new Job(this);

  /**
   * Plays a seat of a game that is dealt elsewhere. The table then has no `cursor`, and holds nothing
   * but what that seat is told. A failure is shown, and fired as `cardtape-error`.
   */
  async sit(seat: Seat): Promise<void> {
    const signal = this.startOpening();
    try {
      const news = await seat.look();
      await this.withGame(news.game, signal, (game) => {
        const showing = new SeatShowing(game, seat, news, () => this.requestUpdate());
        this.show(showing);
        this.#seated = showing;
      });
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  protected get lineup(): Players | undefined {
    // Who plays the other seats is the dealer's business.
    if (this.#seated) return [PERSON];
    return this.#named ?? (this.cursor && againstBots(this.cursor.position, this.seat));
  }

  /** Nobody is shown a bot's hand, unless bots play every seat. */
  protected override viewpoints(cursor: Cursor): readonly number[] {
    const people = peopleIn(this.#named ?? []);
    return people.length > 0 ? people : super.viewpoints(cursor);
  }

  protected override opened(): void {
    this.#named = this.#seated = undefined;
    try {
      if (this.cursor && this.players)
        this.#named = readPlayers(this.cursor.position, this.players);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Undo and Redo pass over the bots' moves, from one of a person's decisions to another. */
  protected override step(cursor: Cursor, step: Step): void {
    const decisions = this.#decisions(cursor);
    const { index, length } = cursor;
    if (step === 'back') cursor.goTo(decisions.findLast((at) => at < index) ?? index);
    else cursor.goTo(decisions.find((at) => at > index) ?? length);
  }

  protected override moved(cursor: Cursor, from: MoveNode): void {
    if (cursor.line[from.number] !== from || cursor.index < from.number) reportAssist(this, 'undo');
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (DEAL_PROPERTIES.some((name) => changed.has(name))) {
      const signal = this.startOpening();
      if (this.game) void this.withGame(this.game, signal, (game) => this.#deal(game));
    }
    if (changed.has('players') && this.cursor) {
      this.error = '';
      this.opened();
      this.turns.seatAll();
    }
    super.willUpdate(changed);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.isPeeking && ['cursor', 'reveal', 'aids'].some((name) => changed.has(name)))
      reportAssist(this, 'reveal');
    this.#catchUp();
  }

  protected renderControls(cursor: Cursor): TemplateResult {
    const [first = Infinity] = this.#decisions(cursor);
    // Pause takes Redo's place: a phone has no room for both and the scrubber.
    const onward = this.playback.isRunning
      ? iconButton('pause', 'Pause', () => this.playback.stop(), { worded: true })
      : iconButton('redo', 'Redo', () => this.step(cursor, 'forward'), {
          enabled: cursor.index < cursor.length,
          worded: true,
        });
    return html`${iconButton('undo', 'Undo', () => this.step(cursor, 'back'), { enabled: cursor.index > first, worded: true })}
    ${onward} ${scrubber(cursor, this.marks)}`;
  }

  /** Shows a seat's next move, once the last has been seen. */
  #catchUp(): void {
    const seated = this.#seated;
    const isHeld = this.#pause.isRunning || this.playback.stage !== undefined || this.turns.scored;
    if (!seated?.isBehind || isHeld) return;
    seated.advance();
    // Only a move that another follows need be waited on.
    if (seated.sight().view.turn !== this.seat) void this.#pause.run(() => turnPause(this.speed));
  }

  /** The places in the line where a person chose the next move. */
  #decisions({ line }: Cursor): number[] {
    const people = peopleIn(this.lineup ?? []);
    return line.filter(({ seat }) => people.includes(seat)).map(({ number }) => number - 1);
  }

  #deal(game: Game): void {
    // A removed attribute leaves null.
    const [seed, deck] = [this.seed ?? undefined, this.deck ?? undefined];
    const options =
      typeof this.options === 'string' ? parseOptions(this.options) : (this.options ?? {});
    this.cursor = new Cursor(new Recording(game, { seed, deck, options }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'cardtape-table': CardtapeTable;
  }
}
