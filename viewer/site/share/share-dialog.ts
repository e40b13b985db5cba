import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Cursor } from '../../../src/replay/cursor.js';
import { dialog } from '../ui/dialog.js';

export const SHARE_DIALOG = 'share';

/** The dialog that shares a game. With no game, it holds `instead`. */
export const shareDialog = (cursor: Cursor | undefined, instead?: TemplateResult): TemplateResult =>
  dialog(
    SHARE_DIALOG,
    'Share',
    cursor
      ? keyed(cursor, html`<site-share-panel class="stack" .cursor=${cursor}></site-share-panel>`)
      : instead,
  );
