// What the browser remembers. Games are in the server's store, so losing this loses none.

/** A value for this tab if it has one, and otherwise the latest of any tab. */
export function recall<Value>(key: string, fallback: Value): Value {
  try {
    const text = sessionStorage.getItem(`ferz.${key}`) ?? localStorage.getItem(`ferz.${key}`);
    return text === null ? fallback : (JSON.parse(text) as Value);
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`ferz.${key}`, JSON.stringify(value));
  } catch {
    // Storage may be full or forbidden, and the page works without it.
  }
}
