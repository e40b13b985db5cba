import { isRecord } from '../../core/records.js';
import { nearest } from '../../core/text/suggest.js';
import { faultyGame } from './faults.js';

type TypeName = 'string' | 'number' | 'boolean' | 'object' | 'function';

/** The keys of one kind of definition. */
export interface Parts {
  /** What it defines, such as `a game`. */
  readonly of: string;
  /** Each key's type, and an example of its value. */
  readonly required: Readonly<Record<string, readonly [type: TypeName, example: string]>>;
  /** The keys that may be left out, by type. Those that are `unchecked` are checked elsewhere. */
  readonly optional: Readonly<Partial<Record<TypeName | 'unchecked', readonly string[]>>>;
}

const GAME: Parts = {
  of: 'a game',
  required: {
    name: ['string', 'the name that players see'],
    notation: ['object', 'how moves are written: verbs({ draw: {} })'],
    deal: ['function', '(cards) => ({ piles: { … } })'],
    guards: ['function', '() => ({ canDraw: rule(…) })'],
    actions: ['function', '() => ({ drawCard(draft) { … } })'],
    chart: ['object', '{ initial: "playing", states: { … } }'],
    candidates: ['function', '(view) => [{ type: "draw" }]'],
  },
  optional: {
    function: [
      ...['pack', 'rules', 'normalize', 'gesture', 'layout', 'describe', 'stats', 'checkOptions'],
      ...['shortlist', 'readDeck', 'readBoard', 'readMoves', 'autoFinish', 'fastPath', 'shorten'],
      ...[
        'rulesText',
        'progress',
        'setUp',
        'mayHide',
        'appraiser',
        'readPosition',
        'writePosition',
      ],
    ],
    unchecked: [
      ...['id', 'kind', 'help', 'options', 'aids', 'strategies', 'partialDeck', 'hintStrategy'],
      ...['standard', 'family', 'seats'],
    ],
  },
};

/** Checks that an object from untyped code has its parts and no others, before any is called. */
export function checkParts(id: unknown, given: unknown, { of, required, optional }: Parts): void {
  const parts = isRecord(given) ? given : {};
  const known = [...Object.keys(required), ...Object.values(optional).flat()];
  for (const [key, value] of Object.entries(parts)) {
    if (!known.includes(key)) {
      const near = nearest(key, known);
      throw faultyGame(
        id,
        `"${key}" is not a part of ${of}${near ? `; did you mean "${near}"?` : ''}`,
      );
    }
    const [type = 'unchecked'] =
      Object.entries(optional).find(([, keys]) => keys.includes(key)) ?? [];
    // A copy of a game says `fastPath: undefined` to go without it.
    const isDeclined = key === 'fastPath' && value === undefined;
    if (type !== 'unchecked' && typeof value !== type && !isDeclined)
      throw faultyGame(id, `"${key}" must be a ${type}`);
  }
  for (const [key, [type, example]] of Object.entries(required)) {
    if (typeof parts[key] === type && parts[key]) continue;
    throw faultyGame(id, `"${key}" is missing or is not of type ${type}; it should be ${example}`);
  }
}

/** {@link checkParts} for what `defineGame` takes. */
export function checkGameParts(definition: unknown): void {
  const { id, help = [] } = isRecord(definition) ? definition : {};
  if (typeof id !== 'string' || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
    throw faultyGame(id, 'give it an id of lower-case words joined by hyphens, such as "my-game"');
  }
  checkParts(id, definition, GAME);
  if (!Array.isArray(help)) throw faultyGame(id, '"help" must be a list of paragraphs');
}
