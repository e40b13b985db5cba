/** Where warnings go. The command line's workers pass them to its main thread. */
export const warnings = {
  report: (text: string): void => console.warn(`Warning: ${text}`),
};
