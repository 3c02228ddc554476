// A cache of one entry.

/** Remembers the last thing that was made, by its key. A failure is tried again. */
export function lastOf<T>(): (key: string, make: () => Promise<T>) => Promise<T> {
  let last: { key: string; made: Promise<T> } | undefined;
  return (key, make) => {
    if (last?.key === key) return last.made;
    const made = make();
    last = { key, made };
    made.catch(() => {
      if (last?.made === made) last = undefined;
    });
    return made;
  };
}
