/** Runs a function now, and gives its result or its failure as a promise, as `Promise.try` does in Node 23. */
export const promised = <T>(run: () => T): Promise<T> => new Promise((resolve) => resolve(run()));
