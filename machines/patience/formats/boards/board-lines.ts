import { parseCard } from '../../../../src/core/cards/card-text.js';
import { quote } from '../../../../src/core/text/suggest.js';
import { badBoard } from '../../../../src/game/boards/draft.js';
import {
  GAP,
  hasCards,
  isGap,
  type Line,
  linesOf,
  readFigure,
  readPile,
} from '../../../../src/game/boards/lines.js';
import { STOCK } from '../../model.js';
import type { Plan } from '../../plan.js';
import { FOUNDATION_TOP } from './foundations.js';
import { emptyListing, type Listing } from './listing.js';
import { readSpots, readTableau } from './tableau-lines.js';

/** Freecell Solver prints each cell in this many characters, and an empty one as spaces. */
const CELL_WIDTH = 4;
const PRINTED_CELLS = /^( {4}| {2}\w\w| 10\w)+$/;

const cellWords = (printed: string): string[] =>
  (printed.match(new RegExp(`.{${CELL_WIDTH}}`, 'g')) ?? []).map((cell) => cell.trim() || GAP);

const isRule = (line: Line | undefined, dashes: string): boolean =>
  !!line && line.words.length > 0 && line.words.every((word) => word === dashes);

function readBase({ words, place }: Line): number {
  const text = words.join(' ');
  const rank = (parseCard(text) ?? parseCard(`${text}S`))?.rank;
  if (rank) return rank;
  throw badBoard(`${place}: ${quote(text)} is not a rank`);
}

/** The pile that a heading names. A numbered cell or tableau pile is not among them: `c1` may mean a column. */
function pileCalled({ roles }: Plan, heading: string): string | undefined {
  if (/^(talon|stock|deck)$/.test(heading)) return STOCK;
  const name = heading.replace(/^(f|r)(?:oundation|eserve)(?=\d)/, '$1');
  const role = roles.get(name);
  return name === 'waste' || (role && role !== 'tableau' && role !== 'cell') ? name : undefined;
}

/** Reads a line that is not of the tableau. Of two lines with one heading, the later holds. */
function readHeaded(plan: Plan, line: Line, listing: Listing): boolean {
  const { heading = '', rest, place } = line;
  const pile = pileCalled(plan, heading);
  if (/^(fc|(free)?cells?)$/.test(heading)) {
    const words = PRINTED_CELLS.test(rest.trimEnd()) ? cellWords(rest) : line.words;
    listing.cells = readSpots({ words, place });
  } else if (/^(founds?|foundations?|home)$/.test(heading)) listing.foundations = line;
  else if (heading === 'reserve') listing.reserve = readSpots(line);
  else if (/^redeals(left)?$/.test(heading)) listing.facts.redealsLeft = readFigure(line);
  else if (/^base(rank)?$/.test(heading)) listing.facts.base = readBase(line);
  else if (pile === STOCK) listing.named.set(pile, readPile(line).reverse());
  else if (pile) listing.named.set(pile, readPile(line));
  else return false;
  return true;
}

/** Reads the top of Freecell Solver's picture: cells over `---`, with the foundations beside them. */
function readPictured({ rest, words, place }: Line, cells: number, listing: Listing): void {
  const printed = ` ${rest}`.padEnd(CELL_WIDTH * cells).slice(0, CELL_WIDTH * cells);
  listing.cells = [...listing.cells, ...readSpots({ words: cellWords(printed), place })];
  const tops = words.filter((word) => FOUNDATION_TOP.test(word));
  if (tops.length > 0)
    listing.foundations = { words: [...(listing.foundations?.words ?? []), ...tops], place };
}

/** Reads Freecell Solver's text, with the lines that other games need: `Waste:`, `Reserve:` and so on. */
export function readBoardLines(plan: Plan, text: string, firstLine = 1): Listing {
  const listing = emptyListing();
  const lines = linesOf(text, firstLine);
  const tableau: Line[] = [];
  let rule: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const isAtTop = tableau.length === 0;
    if (isRule(line, '---') || readHeaded(plan, line, listing)) continue;
    const isPicturedTop = isRule(next, '---') && (hasCards(line) || /^ {4}/.test(line.rest));
    if (isAtTop && (isPicturedTop || FOUNDATION_TOP.test(line.words[0] ?? '')))
      readPictured(line, isRule(next, '---') ? (next?.words.length ?? 0) : 0, listing);
    else if (isAtTop && isRule(line, '--') && line.words.length === plan.tableau.length)
      rule = line;
    // What comes before the first pile is a title. A pile mistaken for one would show in their count.
    else if (!isAtTop || hasCards(line) || isEmptyPile(line)) tableau.push(line);
  }
  listing.tableau = readTableau(plan, tableau, rule);
  return listing;
}

function isEmptyPile({ heading, words }: Line): boolean {
  if (heading === undefined) return words.length > 0 && words.every((word) => word === GAP);
  return /^((t|c|pile|col|column|stack)?\d+)?$/.test(heading) && words.every(isGap);
}
