import type { GameElement } from '../base/game-element.js';
import type { Assist } from './host.js';

/** Says that a host's player took help. Looking back over a game that their seat has won is not help. */
export function reportAssist(host: GameElement, assist: Assist): void {
  if (!host.cursor || host.cursor.recording.summary().winners.includes(host.seat)) return;
  const init = { detail: { assist }, bubbles: true, composed: true };
  host.dispatchEvent(new CustomEvent('cardtape-assist', init));
}
