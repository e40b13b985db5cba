import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blackjack, mod10 } from '../../machines/index.js';
import { readLines } from '../../src/cli/io/input.js';
import { readMoveList } from '../../src/cli/play/move-list.js';
import { isMove, verbsOf } from '../../src/cli/play/request.js';
import { limits } from '../../src/index.js';

/** Set FUZZ_RUNS for a long run. */
const FUZZ = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const vocabularyOf = (game) => ({
  knows: (text) => isMove(game, text),
  verbs: verbsOf(game),
  names: [game.id, game.name],
});

const read = (text, game = mod10) => all(readMoveList(text.split('\n'), vocabularyOf(game)));

/** What would be requested of the game, as it spells it. */
async function requests(text, game = mod10) {
  const lines = (await read(text, game)).filter(({ kind }) => kind !== 'heading');
  return lines.map(({ text }) =>
    isMove(game, text) ? game.notation.format(game.notation.parse(text).move) : `? ${text}`,
  );
}

describe('a move list', () => {
  it.each([
    '\ufeff  DEAL \n\n\tTake  2  2 + 1\n\x1a',
    '1. deal\n2. take 2 2+1',
    '1) deal\n2)take 2 2+1',
    '(1) deal\n(2) take 2 2+1',
    '1 deal\n2\ttake 2 2+1',
    '#1 deal\n#2 take 2 2+1',
    'Move 1: deal\nMove 2 - take 2 2+1',
    '17. deal\n18. take 2 2+1',
    '- deal\n• take 2 2+1.',
    '[\n  "deal",\n  "take 2 2+1"\n]',
    '```text\ndeal\ntake 2 2+1\n```',
    'sep=;\n"no";"move"\n"1";"deal"\n"2";"take 2 2+1"\n;',
    '# deal\n// deal\n; deal\ndeal # the queen\n# 2 tries\ntake 2 2+1 // lucky',
    'My best game\ndeal\ntake 2 2+1',
    'tuesday\n-------\ndeal\ntake 2 2+1',
    'mod10, seed 42\ndeal\ntake 2 2+1',
    'Title: on the train\n2026-03-01\n""\nmoves\ndeal\ntake 2 2+1',
    'Deal of the day\ndeal\ntake 2 2+1',
    'Deal 42\n1. deal\n2. take 2 2+1',
    '我的牌局\ndeal\ntake 2 2+1',
  ])('reads %j as the clean list', async (text) => {
    expect(await requests(text)).toEqual(['deal', 'take 2 2+1']);
  });

  it.each([
    ['dael\n\ndeal', 'dael'],
    ['Dea\n\ndeal', 'Dea'],
    ['Deal 2\n\ndeal', 'Deal 2'],
    ['Tkae 2 2+1\n\ndeal', 'Tkae 2 2+1'],
    ['Take 2\ndeal', 'Take 2'],
    ['Take pile 2\n\ndeal', 'Take pile 2'],
    ['Deal deal\ndeal', 'Deal deal'],
    ['deal; deal\n\ndeal', 'deal; deal'],
    ['shuffle\ndeal', 'shuffle'],
    ['1. Shuffle well\n\n2. deal', 'Shuffle well'],
    ['My game\n\nshuffle\ndeal', 'shuffle'],
    ['My game', 'My game'],
  ])('takes no slip in %j for a title', async (text, slip) => {
    expect((await requests(text))[0]).toBe(`? ${slip}`);
  });

  it('tells a title from a slip by the words of the game', async () => {
    expect(await requests('Best shoe ever\nbet 5', blackjack)).toEqual(['bet 5']);
    expect(await requests('Best 5\n\nbet 5', blackjack)).toEqual(['? Best 5', 'bet 5']);
    expect(await requests('Bet ten\n\nbet 5', blackjack)).toEqual(['? Bet ten', 'bet 5']);
  });

  it('has no title below its first move', async () => {
    expect(await requests('deal\nMy game\n\ndeal')).toEqual(['deal', '? My game', 'deal']);
  });

  it('leaves alone a notation that looks like numbering or a comment', async () => {
    const vocabulary = { knows: (text) => /^#?\d \d$/.test(text), verbs: [], names: [] };
    const lines = await all(readMoveList(['1 2', '#3 4', '3. 5 6'], vocabulary));
    expect(lines.map(({ text }) => text)).toEqual(['1 2', '#3 4', '5 6']);
  });

  it('is refused when it has no end', async () => {
    await expect(read('\n'.repeat(4 * limits.events))).rejects.toThrow('at most 2000000 lines');
  });

  it('never drops or reorders a move, whatever stands around it', async () => {
    const scraps = ['deal', 'take', '1', '2+1', '.', ')', '#', '"', ' ', ';', '-', 'My', ':', '\0'];
    const noise = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...scraps) }),
    );
    const lists = fc.array(fc.oneof(noise, fc.constant('deal')), { maxLength: 30 });
    const holds = fc.asyncProperty(lists, async (lines) => {
      const found = await all(readMoveList(lines, vocabularyOf(mod10)));
      const numbers = found.map(({ line }) => line);
      expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
      for (const [index, text] of lines.entries()) {
        if (text === 'deal') expect(found).toContainEqual({ line: index + 1, text, kind: 'move' });
      }
    });
    await fc.assert(holds, FUZZ);
  });
});

describe('the lines of a stream', () => {
  const ENCODINGS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ];

  async function* inChunks(bytes, size) {
    for (let start = 0; start < bytes.length; start += size)
      yield bytes.subarray(start, start + size);
  }

  it('are the same in any encoding, with any ending, however they arrive', async () => {
    const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '♥', '🂡', '\u0a0d') });
    const holds = fc.asyncProperty(
      fc.array(line),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(...ENCODINGS),
      fc.integer({ min: 1, max: 40 }),
      async (middle, ending, encode, size) => {
        const lines = ['first', ...middle, 'last'];
        expect(await all(readLines(inChunks(encode(lines.join(ending)), size)))).toEqual(lines);
      },
    );
    await fc.assert(holds, FUZZ);
  });

  it('are read from the Windows code page', async () => {
    const bytes = Buffer.from('Café\ndeal', 'latin1');
    expect(await all(readLines(inChunks(bytes, 3)))).toEqual(['Café', 'deal']);
  });

  it('hold no line break, from any bytes', async () => {
    const holds = fc.asyncProperty(
      fc.uint8Array(),
      fc.integer({ min: 1, max: 9 }),
      async (bytes, size) => {
        const lines = await all(readLines(inChunks(Buffer.from(bytes), size)));
        expect(lines.join('')).not.toMatch(/[\r\n]/);
      },
    );
    await fc.assert(holds, FUZZ);
  });
});
