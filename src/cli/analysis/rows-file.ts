import { appendFileSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import type { Row } from '../../analysis/simulate/simulate.js';
import type { SeedRange } from '../../analysis/stats/seed-range.js';
import { inFile, UsageError } from '../io/errors.js';
import { cannotWrite, checkWritable } from '../io/out-file.js';
import { SeedOrder } from '../../analysis/workers/seed-order.js';
import { widenCsv } from './widen-csv.js';

const csv = (records: unknown[][]): string =>
  stringify(records, {
    // A spreadsheet would run text that starts like a formula. A negative number is not text.
    cast: { string: (value) => ({ value, escape_formulas: true }) },
  });

/** The file of `simulate --rows`: a row a game, in the order of the seeds. */
export class RowsFile {
  readonly #isCsv: boolean;
  readonly #order: SeedOrder<Row>;
  /** The stats that the CSV file has a column for. */
  readonly #columns: string[] = [];
  #isBegun = false;

  constructor(
    private readonly path: string,
    { first }: SeedRange,
  ) {
    const kind = extname(path).toLowerCase();
    if (!['.csv', '.jsonl'].includes(kind))
      throw new UsageError('--rows takes a file that ends in .csv or .jsonl');
    checkWritable(path);
    this.#isCsv = kind === '.csv';
    this.#order = new SeedOrder(first, (rows) => this.#write(rows));
  }

  add({ first }: SeedRange, rows: readonly Row[]): void {
    this.#order.add(first, rows);
  }

  /** Writes the shares that an interruption left waiting for an earlier one. */
  close(): void {
    this.#order.close();
  }

  #write(rows: readonly Row[]): void {
    inFile(cannotWrite(this.path), () => {
      const text = this.#isCsv
        ? this.#asCsv(rows)
        : rows.map((row) => `${JSON.stringify(row)}\n`).join('');
      (this.#isBegun ? appendFileSync : writeFileSync)(this.path, text);
      this.#isBegun = true;
    });
  }

  /** The text to add for these rows. The file first gains a column for each stat that is new. */
  #asCsv(rows: readonly Row[]): string {
    const columns = this.#columns;
    const names = new Set(rows.flatMap(({ stats }) => Object.keys(stats)));
    const added = [...names].filter((name) => !columns.includes(name));
    columns.push(...added);
    if (this.#isBegun && added.length > 0) widenCsv(this.path, csv([added]), added.length);
    const cells = rows.map(({ seed, outcome, events, stats }) => [
      seed,
      outcome,
      events,
      ...columns.map((name) => stats[name]),
    ]);
    return csv(this.#isBegun ? cells : [['seed', 'outcome', 'events', ...columns], ...cells]);
  }
}
