export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What `read` gives, or `fallback` if it throws. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** How programs word a write that a sandbox stopped. */
export const REFUSAL = /permission denied|read-only file system|operation not permitted/i;

/** Such a line that names a path or an error number. A guard may well block a call with the bare words. */
export const REFUSED_WRITE = new RegExp(`^(?=.*(?:${REFUSAL.source})).*(?:/|errno|os error)`, 'im');
