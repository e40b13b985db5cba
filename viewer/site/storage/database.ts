import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Entry } from './entry.js';
import type { Addition } from './journal.js';

/** Version 1. The texts stand apart, so that listing the games does not read them. */
export interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  /** The text of a replay file, by its entry's id; and its journal, by the id and a revision. */
  replays: { key: string | [string, number]; value: string | readonly Addition[] };
}

type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

const forget = (): void => (opened = undefined);

async function open(): Promise<Database> {
  const database = await openDB<Schema>('cardtape', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('entries', { keyPath: 'id' });
      fresh.createObjectStore('replays');
    },
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  });
  return database;
}

/** After a failure to open, the next call tries again. */
function database(): Promise<Database> {
  if (!opened) (opened = open()).catch(forget);
  return opened;
}

/** What a browser throws on a connection that it dropped, as Safari does in the background. */
const DEAD_CONNECTION = ['InvalidStateError', 'UnknownError'];

/** Runs one transaction on the site's database, and again on a new connection if the old has died. */
export async function withDatabase<T>(transact: (database: Database) => Promise<T>): Promise<T> {
  const connection = database();
  try {
    return await transact(await connection);
  } catch (error) {
    if (!(error instanceof DOMException && DEAD_CONNECTION.includes(error.name))) throw error;
    if (opened === connection) forget();
    return transact(await database());
  }
}
