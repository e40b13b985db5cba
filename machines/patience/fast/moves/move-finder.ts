import { fastAccessors } from '../../../../src/core/at.js';
import type { Board } from '../position/board.js';
import {
  CARRY,
  DEAL,
  FETCH,
  packMove,
  REDEAL,
  RESHUFFLE,
  RESORT,
  TAKE,
  toOf,
  UNCOVER,
} from '../position/move.js';
import type { OpenCards } from '../position/open-cards.js';
import { TO_RESORT, UNCOMMITTED } from '../position/piles.js';
import { lowestBit } from '../rules/bit-sets.js';
import type { Rulebook } from '../rules/rulebook.js';
import { NO_CARD } from '../rules/tables.js';
import { Removals } from './removals.js';
import { hasRoom, Targets } from './targets.js';
import { WantedCards } from './wanted-cards.js';

const { int32At, numberAt } = fastAccessors;

/** Which of a tableau pile's moves are listed. */
type Listing = 'all' | 'all but last resorts' | 'last resorts';

/**
 * Lists a board's legal moves, leaving out those that a dominance shows no win needs.
 *
 * A last resort is a move that parks a tableau card in a cell, or splits a run. These are most of
 * the moves, and seldom the best. When they are deferred, the list has a single RESORT in their
 * place, and they are listed once that has been played. So the search rates them only if it must.
 */
export class MoveFinder {
  /** A reused buffer. {@link MoveFinder.find} returns how many of its entries are valid. */
  readonly moves: number[] = [];
  readonly #board: Board;
  readonly #book: Rulebook;
  readonly #targets: Targets;
  readonly #removals: Removals | undefined;
  readonly #wanted: WantedCards | undefined;
  readonly #defers: boolean;

  #count = 0;
  #hasDeferred = false;

  constructor(board: Board, defersLastResorts: boolean) {
    const { book } = board;
    this.#board = board;
    this.#book = book;
    // Where runs swap, finding the wanted cards takes all the moves, so none can be deferred.
    this.#defers = defersLastResorts && !book.runsSwap;
    this.#targets = new Targets(board);
    this.#removals = book.byRemoval ? new Removals(board, this.moves) : undefined;
    this.#wanted = book.runsSwap ? new WantedCards(board) : undefined;
  }

  /** Fills `moves` for the board as it stands, and returns their number. */
  find(): number {
    const board = this.#board;
    const { firstCell, firstReserve, firstFoundation, stockTo } = this.#book;
    const { reserveIsOpen, cardsComeBack } = this.#book;
    if (board.commitment === TO_RESORT) return this.#findLastResorts();
    this.#count = this.#removals?.find() ?? 0;
    if (this.#removals?.isForced) return this.#count;
    this.#targets.survey();
    this.#wanted?.clear();
    if (stockTo === 'waste') this.#fromStock();
    if (stockTo) this.#draws();
    if (board.reshuffles?.isNew) this.#add(packMove(RESHUFFLE, 0, 0, 0));
    this.#hasDeferred = this.#defers && this.#targets.freeCells > 0;
    for (let pile = 0; pile < firstCell; pile++)
      if (!board.isCovered(pile))
        this.#fromTableau(pile, this.#defers ? 'all but last resorts' : 'all');
    if (this.#hasDeferred) this.#add(packMove(RESORT, 0, 0, 0));
    for (let pile = firstCell; pile < firstReserve; pile++) this.#fromCell(pile);
    for (let pile = firstReserve; pile < firstFoundation; pile++) this.#fromReserve(pile);
    // These come last, because which cards are wanted depends on what the loops above noted.
    if (board.open) this.#fromOpenCards(board.open);
    if (reserveIsOpen) this.#fromOpenReserve();
    if (cardsComeBack) this.#fromFoundations();
    if (board.commitment !== UNCOMMITTED) this.#keepMovesOnto(board.commitment);
    return this.#count;
  }

  #keepMovesOnto(card: number): void {
    const found = this.#count;
    this.#count = 0;
    for (let index = 0; index < found; index++) {
      const move = numberAt(this.moves, index);
      if (this.#board.top(toOf(move)) === card) this.#add(move);
    }
  }

  #findLastResorts(): number {
    this.#count = 0;
    this.#targets.survey();
    for (let pile = 0; pile < this.#book.firstCell; pile++)
      if (!this.#board.isCovered(pile)) this.#fromTableau(pile, 'last resorts');
    return this.#count;
  }

  #draws(): void {
    const { stock } = this.#board;
    const { stockTo, drawsAreMoves, dealsOverSpaces } = this.#book;
    if (stockTo === 'waste' && !drawsAreMoves) return;
    if (stockTo === 'tableau' && !dealsOverSpaces && this.#targets.spaceCount > 0) return;
    if (stock.left > stock.turned) this.#add(packMove(DEAL, 0, 0, 0));
    else if (stock.canRedeal) this.#add(packMove(REDEAL, 0, 0, 0));
  }

  #fromStock(): void {
    const { stock } = this.#board;
    for (let index = stock.next(0), place = 1; index >= 0; index = stock.next(index + 1), place++) {
      if (stock.reaches(place))
        this.#addAnywhere(packMove(TAKE, place, 0, index), stock.cardAt(index));
    }
  }

  #fromReserve(pile: number): void {
    const card = this.#board.top(pile);
    if (card === NO_CARD) return;
    if (this.#book.reserveIsOpen) this.#wanted?.addWaiting(card);
    else this.#addAnywhere(packMove(CARRY, pile, 0, 1), card);
  }

  /** Adds a move of a card from the stock or reserve to each pile that takes it. */
  #addAnywhere(move: number, card: number): void {
    const targets = this.#targets;
    this.#wanted?.addLiftable(card);
    this.#addEach(move, this.#book.firstFoundation, targets.foundationsFor(card));
    if (targets.freeCells > 0) this.#addEach(move, targets.cell, 1);
    this.#addEach(move, 0, this.#oneOfTwins(card) | targets.spacesFor(card));
    this.#noteIfStranded(card);
  }

  #fromOpenCards(open: OpenCards): void {
    for (let card = open.next(0); card !== NO_CARD; card = open.next(card + 1))
      this.#wanted?.addWaiting(card);
    for (let card = open.next(0); card !== NO_CARD; card = open.next(card + 1))
      this.#addWaiting(packMove(FETCH, 0, 0, card), card);
  }

  #fromOpenReserve(): void {
    for (let pile = this.#book.firstReserve; pile < this.#book.firstFoundation; pile++) {
      const card = this.#board.top(pile);
      if (card !== NO_CARD) this.#addWaiting(packMove(CARRY, pile, 0, 1), card);
    }
  }

  /** A card of an open stock or reserve is always playable, so it is played only once it is wanted. */
  #addWaiting(move: number, card: number): void {
    this.#addIfWanted(move, card);
    if (this.#board.home.isNext(card) && this.#wanted?.isWantedHome(card)) {
      this.#addEach(move, this.#book.firstFoundation, this.#targets.foundationsFor(card));
    }
  }

  #fromFoundations(): void {
    for (let pile = this.#book.firstFoundation; pile < this.#book.piles; pile++) {
      const card = this.#board.top(pile);
      if (card !== NO_CARD) this.#addIfWanted(packMove(CARRY, pile, 0, 1), card);
    }
  }

  #fromCell(pile: number): void {
    const card = this.#board.top(pile);
    if (card === NO_CARD) return;
    const move = packMove(CARRY, pile, 0, 1);
    this.#addEach(move, 0, this.#targets.tableauFor(card));
    this.#addEach(move, this.#book.firstFoundation, this.#targets.foundationsFor(card));
  }

  #fromTableau(pile: number, listing: Listing): void {
    const lastResorts = listing !== 'all but last resorts';
    const others = listing !== 'last resorts';
    const { stacks, home } = this.#board;
    const { space, runsSwap, needsRoom, firstFoundation } = this.#book;
    const targets = this.#targets;
    let stack = this.#board.stack(pile);
    const top = stacks.top(stack);
    if (top === NO_CARD) return;
    const liftable = stacks.liftable(stack);
    if (lastResorts && targets.freeCells > 0) this.#add(packMove(CARRY, pile, targets.cell, 1));

    let usableSpaces = targets.spaceCount;
    for (let count = 1; count <= liftable; count++) {
      if (needsRoom && !hasRoom(count, targets.freeCells, usableSpaces)) break;
      const card = stacks.top(stack);
      stack = stacks.under(stack);
      const spaces = usableSpaces;
      // Spaces help to move a longer run only if every card so far may be parked in one.
      if (usableSpaces > 0 && !space[card]) usableSpaces = 0;
      if (count === liftable && !others) break;
      if (count < liftable && !lastResorts) {
        this.#hasDeferred ||= targets.tableauFor(card) !== 0;
        continue;
      }
      const move = packMove(CARRY, pile, 0, count);
      this.#wanted?.addLiftable(card);
      // Where runs swap, moving part of a run to the twin of its base changes nothing, unless the
      // card that it uncovers then goes home.
      if (!runsSwap || count === liftable) this.#addBuilds(move, card, pile);
      else if (home.isNext(stacks.top(stack)))
        this.#addBuilds(packMove(UNCOVER, pile, 0, count), card, pile);
      if (targets.spaceCount === 0) continue;
      // Moving a whole pile into a space only reorders the piles.
      const isPointless = stacks.isEmpty(stack) && !targets.placeMatters;
      if (!isPointless && (!needsRoom || hasRoom(count, targets.freeCells, spaces - 1))) {
        this.#addEach(move, 0, targets.spacesFor(card));
      }
    }
    if (others)
      this.#addEach(packMove(CARRY, pile, 0, 1), firstFoundation, targets.foundationsFor(top));
  }

  /** Adds a move of the run that a card leads to the other tableau piles that take it. */
  #addBuilds(move: number, card: number, from: number): void {
    this.#addEach(move, 0, this.#oneOfTwins(card) & ~(1 << from));
    this.#noteIfStranded(card);
  }

  /** The set of piles whose top card takes a card. Where runs swap, only the first of them. */
  #oneOfTwins(card: number): number {
    const builders = int32At(this.#targets.builders, card);
    return this.#book.runsSwap ? builders & -builders : builders;
  }

  /** Notes a card that would be worth moving, if no pile's top card takes it. */
  #noteIfStranded(card: number): void {
    if (this.#targets.builders[card] === 0) this.#wanted?.addStranded(card);
  }

  #addIfWanted(move: number, card: number): void {
    const piles = this.#oneOfTwins(card) | this.#targets.spacesFor(card);
    if (piles === 0 || this.#wanted?.has(card, this.#targets.builders) === false) return;
    this.#addEach(move, 0, piles);
  }

  /** Adds a move once for each pile of the set `targets`, whose bit 0 is pile `first`. */
  #addEach(move: number, first: number, targets: number): void {
    for (let rest = targets; rest !== 0; rest &= rest - 1) {
      this.#add(move | packMove(0, 0, first + lowestBit(rest), 0));
    }
  }

  #add(move: number): void {
    this.moves[this.#count++] = move;
  }
}
