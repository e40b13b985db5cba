import { at } from '../../../src/core/at.js';
import { faceNumber, type Face, isKnown } from '../../../src/core/cards/card.js';
import { pileOf } from '../../../src/core/cards/pile.js';
import { sumOf } from '../../../src/core/lists.js';
import type { Line, QuickEvaluator } from '../../../src/game/evaluation.js';
import type { PatienceRules } from '../declaration.js';
import { tabulate } from '../fast/rules/tables.js';
import { notation, type PatienceContext, type PatienceMove, WASTE } from '../model.js';
import { carry, drawOf, hasBaseRank, type Plan } from '../plan.js';
import { Knowledge, UNKNOWN } from './knowledge.js';
import { follow, isForced, playOut, usefulMoves } from './quick-play.js';
import { HOME, type QuickMove, type QuickTable, TALON } from './quick-table.js';

/** A playout costs as much as this many moves through the machine. */
const PLAYOUT_WORK = 2;

/** Whether a table has only what a {@link QuickTable} can hold. */
function isLikeKlondike({ table, goal, foundations }: Plan): boolean {
  const { tableau, cells, reserve, stock, reshuffles } = table;
  const { wholeSuits, byRemoval } = table.foundations;
  const extras = [
    cells?.count,
    reserve,
    reshuffles,
    wholeSuits,
    byRemoval,
    tableau.fillsFrom,
    tableau.overlap,
    tableau.grid,
  ];
  const hasPlainStock = !stock || (stock.to === 'waste' && !stock.showsTop);
  return (
    goal === 'all-home' &&
    foundations.length > 1 &&
    hasPlainStock &&
    tableau.autoFlip !== false &&
    !hasBaseRank(table) &&
    !extras.some(Boolean)
  );
}

/** Makes one of the machine's moves on a quick table. */
function play(table: QuickTable, guess: PatienceContext, move: PatienceMove): void {
  if (move.type !== 'move') return void table.turnTalon();
  const { tableau, roles } = table.rules.plan;
  const from = tableau.indexOf(move.from);
  const to =
    move.to === 'f' || roles.get(move.to) === 'foundation' ? HOME : tableau.indexOf(move.to);
  if (move.from === WASTE) table.play({ from: TALON, index: table.drawn - 1, to });
  else if (from >= 0)
    table.play({ from, index: at(table.piles, from).length - (move.count ?? 1), to });
  else {
    // A card comes back from a foundation, which no quick move does.
    const [top, next] = pileOf(guess, move.from).map(faceNumber).reverse();
    table.home.splice(table.home.indexOf(top ?? UNKNOWN), 1, ...(next === undefined ? [] : [next]));
    at(table.piles, to).push(top ?? UNKNOWN);
  }
}

const drawText = ({ drawn, talon }: QuickTable): string =>
  drawn === talon.length ? 'redeal' : 'draw';

/** A quick move as the machine's: the draws that reach its card, the move, and any card that it frees going home. */
function lineOf(start: QuickTable, move: QuickMove, homeOf: (card: number) => string): Line {
  const table = start.copy();
  const { plan } = table.rules;
  const draws: string[] = [];
  for (; move.from === TALON && table.drawn !== move.index + 1; table.turnTalon())
    draws.push(drawText(table));
  const cards =
    move.from === TALON
      ? table.talon.slice(move.index, move.index + 1)
      : at(table.piles, move.from).slice(move.index);
  const from = move.from === TALON ? WASTE : at(plan.tableau, move.from);
  const to = move.to === HOME ? homeOf(at(cards, 0)) : at(plan.tableau, move.to);
  const under = table.piles[move.from]?.[move.index - 1] ?? UNKNOWN;
  follow(table, move);
  const freed =
    move.to !== HOME && table.cardsLeft < start.cardsLeft
      ? [carry(plan, from, homeOf(under), 1)]
      : [];
  const [first = '', ...rest] = [
    ...draws,
    ...[carry(plan, from, to, cards.length), ...freed].map(notation.format),
  ];
  return [first, ...rest];
}

/** Plays guesses at a patience like Klondike out quickly, and fairly. */
export function evaluator(
  plan: Plan,
  rules: PatienceRules,
  pack: readonly Face[],
): QuickEvaluator<PatienceContext, PatienceMove> | undefined {
  const tables = isLikeKlondike(plan) ? tabulate(pack, rules) : undefined;
  if (!tables) return undefined;
  const quick = { ...tables, plan, draw: drawOf(plan).count };
  return {
    lines(observer) {
      const { table } = new Knowledge(quick, observer.view, observer.remembered());
      const comesRound = table.redealsLeft === Infinity;
      // Going through the stock to see it costs nothing.
      if (comesRound && table.talon.includes(UNKNOWN)) return [[drawText(table)]];
      const homeOf = (card: number): string =>
        plan.foundations.find((name) => {
          const top = pileOf(observer.view, name).filter(isKnown).at(-1);
          return top
            ? tables.foundation.holds(card, faceNumber(top))
            : tables.foundationStart[card];
        }) ?? 'f';
      const moves = usefulMoves(table).sort((a, b) => b.merit - a.merit);
      const forced = moves.find(isForced);
      if (forced) return [lineOf(table, forced, homeOf)];
      const draws: Line[] = !comesRound && table.copy().turnTalon() ? [[drawText(table)]] : [];
      return [...moves.map((move) => lineOf(table, move, homeOf)), ...draws];
    },
    playOut({ context: guess }, line) {
      const { table } = new Knowledge(quick, { piles: guess.piles, facts: guess }, new Map());
      for (const read of line.map(notation.parse))
        if ('move' in read) play(table, guess, read.move);
      const isWon = playOut(table);
      return {
        scores: [Number(isWon)],
        progress: Math.max(0, 1 - sumOf(table.faceDown) / 20),
        work: PLAYOUT_WORK,
      };
    },
  };
}
