import { messageOf } from '../../../src/core/errors.js';
import { BrokenReplayError } from '../../../src/replay/file/load.js';
import type { MoveNode } from '../../../src/replay/move-tree.js';
import type { Recording } from '../../../src/replay/recording.js';

/** A move that was asked for, and where. */
export interface MoveRequest {
  readonly at: MoveNode;
  readonly move: string;
}

const refusals = new WeakMap<Recording, MoveRequest>();

/** What was read of a broken file. The move that broke it is remembered, for the inspector. */
export function salvage({ recording, refused, refusedAt }: BrokenReplayError): Recording {
  if (refused && refusedAt) refusals.set(recording, { at: refusedAt, move: refused.move });
  return recording;
}

/** The move that was refused when a recording was read from its file, if one was. */
export const fileRefusalOf = (recording: Recording): MoveRequest | undefined =>
  refusals.get(recording);

/** Why a game did not open, with the name of the rule if one refused a move. */
export function faultText(error: unknown): string {
  const rule = error instanceof BrokenReplayError ? error.refused?.code : undefined;
  return messageOf(error) + (rule ? ` (rule: ${rule})` : '');
}
