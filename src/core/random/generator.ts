// Part of the replay format (docs/replay-format.md): no result of this file may ever change.
import { fastAccessors } from '../at.js';

const { int32At, uint8At } = fastAccessors;

const TWO_TO_32 = 2 ** 32;

/** MurmurHash3's finaliser: every input bit reaches every output bit. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** A source of seeded random numbers. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely. The bound is at most 2²¹. */
  below(bound: number): number;
}

/** xoshiro128**, seeded by four independent hashes of the seed's text and a stream number. */
export class Generator implements Random {
  // A typed array keeps 32-bit words unboxed, which fields do not on every engine.
  readonly #state = new Int32Array(4);

  constructor(seed: string, stream = 0) {
    this.reseed(seed, stream);
  }

  /** A generator that goes on from another's {@link Generator.state}. */
  static from(state: readonly number[]): Generator {
    const generator = new Generator('');
    generator.#state.set(state);
    return generator;
  }

  /** All that it remembers, as plain data. The seed's text is no part of that. */
  get state(): number[] {
    return [...this.#state];
  }

  /** Starts again from another seed, so that a simulation need not allocate for each deal. */
  reseed(seed: string, stream = 0): void {
    let a = 0x243f6a88;
    let b = 0x85a308d3 | 0;
    let c = 0x13198a2e;
    let d = 0x03707344;
    for (let index = 0; index <= seed.length; index++) {
      const word = index < seed.length ? seed.charCodeAt(index) : ~stream;
      a = mix((a + word) | 0);
      b = mix((b + word) | 0);
      c = mix((c + word) | 0);
      d = mix((d + word) | 0);
    }
    const state = this.#state;
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** The next 32 bits, unsigned. */
  next(): number {
    const state = this.#state;
    const a = int32At(state, 0);
    const b = int32At(state, 1);
    const c = int32At(state, 2) ^ a;
    const d = int32At(state, 3) ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotate(d, 11);
    return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
  }

  /** Lemire's method: multiply, and reject the few words that would bias the result. */
  below(bound: number): number {
    for (;;) {
      const word = this.next();
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= TWO_TO_32 % bound) return ((word * bound) / TWO_TO_32) | 0;
    }
  }

  /**
   * `shuffleInPlace` for at most 2¹⁵ bytes, several times as fast: the state stays in registers
   * and no number leaves 32 bits. A test holds it to the plain version.
   */
  shuffleBytes(bytes: Uint8Array): void {
    const state = this.#state;
    let a = int32At(state, 0);
    let b = int32At(state, 1);
    let c = int32At(state, 2);
    let d = int32At(state, 3);
    for (let bound = bytes.length; bound > 1;) {
      const word = Math.imul(rotate(Math.imul(b, 5), 7), 9);
      c ^= a;
      d ^= b;
      a ^= d;
      const shifted = b << 9;
      b ^= c;
      c ^= shifted;
      d = rotate(d, 11);
      const low = Math.imul(word, bound) >>> 0;
      if (low < bound && low < TWO_TO_32 % bound) continue;
      const carry = Math.imul(word & 0xffff, bound) >>> 16;
      const chosen = (Math.imul(word >>> 16, bound) + carry) >>> 16;
      const byte = uint8At(bytes, --bound);
      bytes[bound] = uint8At(bytes, chosen);
      bytes[chosen] = byte;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }
}
