import { fastAccessors } from '../../../../src/core/at.js';
import type { Board } from '../../fast/position/board.js';
import type { Rulebook } from '../../fast/rules/rulebook.js';
import { CARD_IDS } from '../../fast/rules/tables.js';
import { Standings, STANDINGS } from './standings.js';

const { float64At, int32At, numberAt } = fastAccessors;

/** A pile with more face-down cards than this counts as having this many. */
const DEEPEST = 6;

/** The tables of weights, as rows × columns. A standing is one of those of {@link Standings}. */
export const TABLES = {
  /** For each card, by its standing and that of each card that it can be built on. */
  base: [STANDINGS, STANDINGS],
  /** For each card, by its standing and that of the card before it in its suit. */
  before: [STANDINGS, STANDINGS],
  /** For each card, by its standing and that of a card that competes for the same bases. */
  rival: [STANDINGS, STANDINGS],
  /** For each card, by its standing and its home rank. */
  rank: [STANDINGS, 13],
  /** For each pile, by whether a card is about to turn up, and how many are face down. */
  pile: [2, DEEPEST + 1],
  /** Once, by the cards left in the stock and waste together, and those in the waste, each modulo 3. */
  stock: [3, 3],
} as const;

export type ProspectWeights = Readonly<Record<keyof typeof TABLES, readonly (readonly number[])[]>>;

/** Weights are whole numbers, and this many make 1 in the logarithm of the odds. */
export const WEIGHT_SCALE = 1000;

// Where each table starts, when they are laid end to end.
const sizeOf = ([rows, columns]: readonly [number, number]): number => rows * columns;
const BEFORE = sizeOf(TABLES.base);
const RIVAL = BEFORE + sizeOf(TABLES.before);
const RANK = RIVAL + sizeOf(TABLES.rival);
const PILE = RANK + sizeOf(TABLES.rank);
const STOCK = PILE + sizeOf(TABLES.pile);

/** Whether a game is enough like Klondike for {@link Prospects} to rate it. */
export const hasProspects = ({ runsSwap, stockTo, drawsAreMoves, plan }: Rulebook): boolean =>
  runsSwap && stockTo === 'waste' && !drawsAreMoves && plan.reserve.length === 0;

/**
 * Estimates the chance of winning a game like Klondike from the cards that are known. Each card has a
 * standing, such as "in the stock, and within reach". Weights are looked up by the standings of
 * related cards, and their sum is the logarithm of the odds against a win.
 */
export class Prospects {
  /** The tables of {@link TABLES}, end to end. Fitting changes them in place. */
  readonly weights: Float64Array;
  /** The indexes of the weights that made up the last cost, and how many there were. */
  readonly terms: Int32Array;
  termCount = 0;
  readonly standings: Standings;
  readonly #board: Board;
  /** Three integers for each two related cards: the two, and the start of their table. */
  readonly #pairs: Int32Array;

  constructor(board: Board, { base, before, rival, rank, pile, stock }: ProspectWeights) {
    const { cardIds, build, homeOrder, homeRank, firstCell } = board.book;
    const basesOf = (card: number): number[] => cardIds.filter((onto) => build.holds(card, onto));
    const rivalsOf = (card: number): number[] =>
      cardIds.filter(
        (other) =>
          other > card &&
          homeRank[other] === homeRank[card] &&
          String(basesOf(other)) === String(basesOf(card)),
      );
    const pairs = cardIds.flatMap((card) => [
      ...basesOf(card).map((onto) => [card, onto, 0]),
      ...(homeOrder?.get(card) ?? []).slice(-1).map((earlier) => [card, earlier, BEFORE]),
      ...rivalsOf(card).map((other) => [card, other, RIVAL]),
    ]);
    const weights = [base, before, rival, rank, pile, stock].flat(2);
    this.weights = Float64Array.from(weights, (weight) => weight / WEIGHT_SCALE);
    this.terms = new Int32Array(pairs.length + CARD_IDS + firstCell + 1);
    this.standings = new Standings(board);
    this.#board = board;
    this.#pairs = Int32Array.from(pairs.flat());
  }

  /** The estimate, for the board as it stands. */
  chance(): number {
    return 1 / (1 + Math.exp(this.cost()));
  }

  /** The logarithm of the odds against a win. */
  cost(): number {
    const { terms, weights } = this;
    const count = (this.termCount = this.#listTerms());
    let cost = 0;
    for (let index = 0; index < count; index++) cost += float64At(weights, int32At(terms, index));
    return cost;
  }

  #listTerms(): number {
    const board = this.#board;
    const { stacks, stock, book } = board;
    const { terms } = this;
    const pairs = this.#pairs;
    const standing = this.standings.read();
    let count = 0;
    for (let pair = 0; pair < pairs.length; pair += 3) {
      const own = int32At(standing, int32At(pairs, pair));
      const other = int32At(standing, int32At(pairs, pair + 1));
      const table = int32At(pairs, pair + 2);
      // Rivals are alike, so it does not matter which has which standing.
      const isSwapped = table === RIVAL && other < own;
      terms[count++] = table + (isSwapped ? other * STANDINGS + own : own * STANDINGS + other);
    }
    for (const card of book.cardIds)
      terms[count++] = RANK + int32At(standing, card) * 13 + numberAt(book.homeRank, card);
    for (let pile = 0; pile < book.firstCell; pile++) {
      const hidden = Math.min(stacks.hidden(board.stack(pile)), DEEPEST);
      terms[count++] = PILE + (board.isExposed(pile) ? DEEPEST + 1 : 0) + hidden;
    }
    const outOfStep = stock.turned === stock.left ? 0 : stock.turned % 3;
    terms[count++] = STOCK + (stock.left % 3) * 3 + outOfStep;
    return count;
  }
}
