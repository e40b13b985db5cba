// Web storage holds only conveniences, so the site goes on without it if the browser refuses.
import type * as z from 'zod/mini';

/** A value that the browser keeps. One that is missing, or does not fit the schema, is undefined. */
export class Kept<T> {
  /** What the browser would not store still holds until the page closes. */
  #unstored: T | undefined;

  constructor(
    private readonly area: 'localStorage' | 'sessionStorage',
    private readonly key: string,
    private readonly schema: z.ZodMiniType<T>,
  ) {}

  read(): T | undefined {
    try {
      return (
        this.#unstored ?? this.schema.parse(JSON.parse(window[this.area].getItem(this.key) ?? ''))
      );
    } catch {
      return undefined;
    }
  }

  write(value: T): void {
    try {
      window[this.area].setItem(this.key, JSON.stringify(value));
      this.#unstored = undefined;
    } catch {
      this.#unstored = value;
    }
  }
}
