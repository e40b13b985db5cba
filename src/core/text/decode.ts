import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

export { getBOMEncoding as markedEncoding } from '@exodus/bytes/encoding-browser.js';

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
