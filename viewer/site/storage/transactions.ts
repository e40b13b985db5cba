import type { IDBPTransaction } from 'idb';
import { randomSeed } from '../../../src/game/dealing/deal.js';
import { type Schema, withDatabase } from './database.js';
import type { Entry } from './entry.js';
import { type Addition, withAdditions } from './journal.js';

/** A saved game: its entry, and the text of its replay file. */
export interface Saved {
  readonly entry: Entry;
  readonly text: string;
}

export const newId = randomSeed;

const STORES = ['entries', 'replays'] as const;

const journalOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Resolves once the change is committed. If any of it fails, none of it is made. */
function change<T>(make: (transaction: Transaction) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [result] = await Promise.all([make(transaction), transaction.done]);
    return result;
  });
}

async function putGame(transaction: Transaction, { entry, text }: Saved): Promise<Entry> {
  // The text goes first: if there is no room for it, the entry must not change either.
  await transaction.objectStore('replays').put(text, entry.id);
  await transaction.objectStore('replays').delete(journalOf(entry.id));
  await transaction.objectStore('entries').put(entry);
  return entry;
}

const storedRevision = async (transaction: Transaction, id: string): Promise<number | undefined> =>
  (await transaction.objectStore('entries').get(id))?.revision;

export const readEntries = (): Promise<Entry[]> =>
  withDatabase((database) => database.getAll('entries'));

export function readGame(id: string): Promise<Saved | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const [entry, text, journal] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('replays').get(id),
      transaction.objectStore('replays').getAll(journalOf(id)),
    ]);
    if (!entry || typeof text !== 'string') return undefined;
    const additions = journal.flatMap((each) => (typeof each === 'string' ? [] : each));
    return { entry, text: withAdditions(text, additions) };
  });
}

/** Writes a game exactly as it is given. */
export const restoreGame = (saved: Saved): Promise<Entry> =>
  change((transaction) => putGame(transaction, saved));

/** Writes a game, under a new id if another tab has written it since this one read it. */
export function writeGame({ entry, text }: Saved): Promise<Entry> {
  return change(async (transaction) => {
    const stored = (await storedRevision(transaction, entry.id)) ?? entry.revision;
    const id = stored === entry.revision ? entry.id : newId();
    return putGame(transaction, { entry: { ...entry, id, revision: entry.revision + 1 }, text });
  });
}

/** Adds to a game's journal, unless another tab has written or deleted the game. */
export function appendToGame(
  entry: Entry,
  additions: readonly Addition[],
): Promise<Entry | undefined> {
  return change(async (transaction) => {
    if ((await storedRevision(transaction, entry.id)) !== entry.revision) return undefined;
    const written = { ...entry, revision: entry.revision + 1 };
    if (additions.length > 0)
      await transaction.objectStore('replays').put(additions, [entry.id, written.revision]);
    await transaction.objectStore('entries').put(written);
    return written;
  });
}

/** Writes an entry whose game has not changed, unless another tab has changed it. */
export function writeEntry(entry: Entry): Promise<void> {
  return change(async (transaction) => {
    if ((await storedRevision(transaction, entry.id)) === entry.revision)
      await transaction.objectStore('entries').put(entry);
  });
}

export function deleteGame(id: string): Promise<void> {
  return change(async (transaction) => {
    await transaction.objectStore('entries').delete(id);
    await transaction.objectStore('replays').delete(id);
    await transaction.objectStore('replays').delete(journalOf(id));
  });
}
