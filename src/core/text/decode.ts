import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Reads bytes as UTF-8 if they are that, or else by the web's rule: as their byte-order mark says,
 * and with no mark as Windows-1252. Libraries that guess an encoding misread texts as short as ours.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** Whether bytes start with a byte-order mark of UTF-16. */
export const isUtf16 = (bytes: Uint8Array): boolean =>
  getBOMEncoding(bytes)?.startsWith('utf-16') === true;
