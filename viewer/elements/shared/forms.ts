import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** An event whose listener is on the element that fires it. */
export type EventFrom<Target extends Element> = Event & { readonly target: Target };

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** A listener that hands on what a field holds. */
export const withValue =
  (use: (value: string) => unknown) =>
  ({ target }: EventFrom<Field>): unknown =>
    use(target.value);

/** The text in a form's field, or `undefined` if the form has no such field. */
export function textOf(form: FormData, name: string): string | undefined {
  const value = form.get(name);
  return typeof value === 'string' ? value : undefined;
}

export function switchView(
  label: string,
  on: boolean,
  set: (on: boolean) => unknown,
): TemplateResult {
  return html`<label class="inline">
    <input
      type="checkbox"
      role="switch"
      .checked=${live(on)}
      @change=${({ target }: EventFrom<HTMLInputElement>) => set(target.checked)}
    />${label}
  </label>`;
}
