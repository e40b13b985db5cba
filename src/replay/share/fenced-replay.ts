import { CardtapeError } from '../../core/errors.js';

/** A fence that starts a line, with its language, or that ends one. No JSON string holds either. */
const FENCE = /^[ \t>]*(?:`+|~{3,})[^{\r\n]*|(?<!`)`+[ \t]*$/m;

const QUOTING = /^[ \t>]+/gm;

const isReplay = (block: string): boolean =>
  /^[\s>]*\{/.test(block) && /"format"\s*:\s*"cardtape"/.test(block);

/** The JSON of the replay in a Markdown code block, if the text has one. It keeps its line numbers. */
export function fencedReplay(text: string): string | undefined {
  const [block, ...others] = text.split(FENCE).slice(1).filter(isReplay);
  if (block === undefined) return undefined;
  if (others.length > 0) {
    const problem = `this text holds ${others.length + 1} replays; keep only the one to open`;
    throw new CardtapeError('replay/several', problem);
  }
  const linesBefore = text.slice(0, text.indexOf(block)).replace(/[^\n]+/g, '');
  return linesBefore + block.replace(QUOTING, '');
}
