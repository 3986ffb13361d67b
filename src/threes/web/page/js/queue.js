// Doing slow things one at a time.

/** Makes a queue, which starts each task that it is given once the one before has ended. */
export function queue() {
  let last = Promise.resolve();
  /** @type {<T>(task: () => T | Promise<T>) => Promise<T>} */
  return (task) => {
    const outcome = last.then(task);
    last = outcome.then(() => {}).catch(() => {});
    return outcome;
  };
}
