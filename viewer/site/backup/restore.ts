import { strToU8 } from 'fflate';
import { fnv1a } from '../../../src/replay/file/checksum.js';
import { parseReplay } from '../../../src/replay/file/replay-text.js';
import type { Replay } from '../../../src/replay/file/schema.js';
import type { Library } from '../storage/library.js';
import type { Saved } from '../storage/transactions.js';

/** What became of a game that was brought to the library. */
export type Arrival = 'added' | 'updated' | 'present';

const canonical = (value: unknown): string => JSON.stringify(value ?? null);

const dealOf = ({ game, options, seed, deck }: Replay): string =>
  canonical([game, options, seed, deck]);

/** Whether a replay has all that another has: the same deal, and its moves, notes and side lines. */
function includes(whole: Replay, part: Replay): boolean {
  return (
    dealOf(whole) === dealOf(part) &&
    part.events.every((move, index) => whole.events[index] === move) &&
    (['title', 'notes', 'lines'] as const).every(
      (key) => part[key] === undefined || canonical(part[key]) === canonical(whole[key]),
    )
  );
}

/**
 * Puts a backup's game in the library, and loses nothing that is there. If the two have gone
 * separate ways and the backup's is the later, both are kept.
 *
 * @param isDated - False for a bare replay, which must never take the place of a game's record.
 */
export async function restore(library: Library, backup: Saved, isDated = true): Promise<Arrival> {
  const here = await library.read(backup.entry.id);
  if (!here) {
    await library.restore(backup);
    return 'added';
  }
  const [ours, theirs] = [parseReplay(here.text), parseReplay(backup.text)];
  const gainsRecord = backup.entry.origin === 'played' && here.entry.origin === 'opened';
  const isNews = isDated
    ? gainsRecord || backup.entry.updated > here.entry.updated
    : here.entry.origin === 'opened' && !includes(ours, theirs);
  if (!isNews && dealOf(ours) === dealOf(theirs)) return 'present';
  if (includes(theirs, ours)) {
    // A tab that has the game open can then tell that it has changed.
    const revision = Math.max(backup.entry.revision, here.entry.revision + 1);
    await library.restore({ ...backup, entry: { ...backup.entry, revision } });
    return 'updated';
  }
  const id = fnv1a(strToU8(backup.entry.id + backup.text)).toString(36);
  return restore(library, { ...backup, entry: { ...backup.entry, id } }, isDated);
}
