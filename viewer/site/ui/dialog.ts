import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../elements/shared/icons.js';

function closeOnBackdrop({ target }: Event): void {
  if (target instanceof HTMLDialogElement) target.close();
}

/** A modal dialog, with a heading and a way out. Show it with {@link showDialog}. */
export function dialog(id: string, heading: string, body: unknown): TemplateResult {
  return html`<dialog
    class="panel"
    id=${id}
    aria-labelledby="${id}-heading"
    @mousedown=${closeOnBackdrop}
  >
    <div class="dialog-body stack">
      <div class="dialog-head inline">
        <h2 id="${id}-heading">${heading}</h2>
        ${iconButton('close', 'Close', closeDialogs)}
      </div>
      ${body}
    </div>
  </dialog>`;
}

export function showDialog(id: string): void {
  document.querySelector<HTMLDialogElement>(`dialog#${id}`)?.showModal();
}

export function closeDialogs(): void {
  for (const each of document.querySelectorAll('dialog')) each.close();
}
