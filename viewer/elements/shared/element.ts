/** Registers a class as an element, unless a second copy of the script on the page already has. */
export const element =
  (tag: string) =>
  (type: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, type);
  };
