import { lastOf } from '../../../src/core/at.js';
import { CardtapeError } from '../../../src/core/errors.js';
import type { Outcome } from '../../../src/game/context.js';
import type { View } from '../../../src/game/view.js';
import { type Answer, Cursor } from '../../../src/replay/cursor.js';
import { type MoveNode, pathTo } from '../../../src/replay/move-tree.js';
import type { Recording } from '../../../src/replay/recording.js';
import { nodeAt } from '../../../src/replay/share/link.js';
import { againstBots, peopleIn, type Players } from '../../elements/seats/players.js';
import type { Assist } from '../../elements/shared/host.js';
import type { Entry } from './entry.js';

/** The first release kept no record, and took the main line for it. */
function playedIn({ played, events, bookmark }: Entry): NonNullable<Entry['played']> {
  return played ?? { end: { at: events }, at: bookmark.line === undefined ? bookmark.at : events };
}

/**
 * A cursor on a game that was played here. It holds the game's record: the player's own moves,
 * their result, and the help taken before it. Only a move made at the table changes those moves,
 * and a win is final. All else that the recording gains is study.
 */
export class PlayedCursor extends Cursor {
  /** Who plays each seat. */
  readonly players: Players;
  /** The seat whose result is recorded: the first that a person plays. */
  readonly seat: number;
  readonly #isAtTable: boolean;
  readonly #assists: Set<Assist>;
  /** The player's own line, from the root. */
  #own: MoveNode[];
  /** The position that it ends in, for the player's seat. */
  #ending: View;
  #resumesAt: number;

  /** At the table it starts where the player left off, with their own moves as the main line. */
  constructor(
    recording: Recording,
    saved: Entry | undefined,
    isAtTable: boolean,
    players?: Players,
  ) {
    super(recording);
    const played = saved ? playedIn(saved) : { end: { at: 0 }, at: 0 };
    this.players = players ?? againstBots(this.position, 1);
    this.seat = peopleIn(this.players)[0] ?? 1;
    this.#isAtTable = isAtTable;
    this.#assists = new Set(saved?.assists);
    this.#own = pathTo(nodeAt(recording, played.end));
    this.#ending = recording.positionAt(this.end).forSeat(this.seat).view;
    this.#resumesAt = Math.min(played.at, this.end.number);
    if (!isAtTable) return;
    this.promote(this.end);
    this.goTo(this.#resumesAt);
    this.subscribe(() => this.#followUndo());
  }

  /** The last of the player's own moves. */
  get end(): MoveNode {
    return lastOf(this.#own);
  }

  get outcome(): Outcome {
    return this.#ending.outcome;
  }

  get scores(): readonly number[] {
    return this.#ending.scores;
  }

  /** Whether the deal would show the player the other hands, which they have not asked to see. */
  get hidesDeal(): boolean {
    const hasHands = this.position.type.hasPrivateCards;
    return hasHands && this.outcome === 'playing' && !this.#assists.has('reveal');
  }

  get assists(): Assist[] {
    return [...this.#assists];
  }

  /** How many of the player's own moves stand on the table: fewer than all, after an undo. */
  get resumesAt(): number {
    return this.#resumesAt;
  }

  /** Notes help. Once the game is over, looking back is not help. */
  assist(assist: Assist): void {
    if (this.outcome === 'playing') this.#assists.add(assist);
  }

  override play(move: string): Answer {
    return this.#isAtTable && this.outcome !== 'won' ? this.#playOwn(move) : this.#tryOut(move);
  }

  override remove(node: MoveNode): void {
    if (this.#isOwn(node))
      throw new CardtapeError(
        'site/own-moves',
        'These are the moves that you played, so they stay',
      );
    super.remove(node);
  }

  /** Trying a move ahead of an unfinished game is as good as making it and taking it back. */
  #tryOut(move: string): Answer {
    const answer = super.play(move, { aside: true });
    if (answer.accepted) this.assist('undo');
    return answer;
  }

  #playOwn(move: string): Answer {
    const from = this.node;
    const tried = this.position.try(move);
    const twin = from.children.find((child) => tried.accepted && child.move === tried.text);
    // Making the first move of a line of study is not playing the rest of it.
    const again = twin !== undefined && !this.#isOwn(twin) && twin.children.length > 0;
    const answer = super.play(move, { again });
    if (!answer.accepted || this.#isOwn(this.node)) return answer;
    if (from !== this.end) this.#assists.add('undo');
    const leftStudy = !this.#isOwn(from);
    if (leftStudy) this.#own = pathTo(from);
    this.#own.length = this.node.number;
    this.#own.push(this.node);
    this.#ending = this.position.forSeat(this.seat).view;
    this.#resumesAt = this.index;
    if (leftStudy) this.promote();
    return answer;
  }

  #followUndo(): void {
    if (!this.#isOwn(this.node)) return;
    if (this.index < this.#resumesAt) this.assist('undo');
    this.#resumesAt = this.index;
  }

  #isOwn(node: MoveNode): boolean {
    return this.#own[node.number] === node;
  }
}
