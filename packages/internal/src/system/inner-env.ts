// A command's own variables must reach it only once it is inside its sandbox: a `PATH` or `LD_PRELOAD` would otherwise reach
// the program that sets the sandbox up. So they travel under other names, and a shell inside gives them their own.

export const isShellName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name);

export function toInnerEnv(env: Readonly<Record<string, string>>): Record<string, string> {
  const entries = Object.entries(env).filter(([name]) => isShellName(name));
  return {
    ...Object.fromEntries(entries.map(([name, value]) => [`CLAUDE_INNER_${name}`, value])),
    CLAUDE_INNER: entries.map(([name]) => name).join(' '),
  };
}

/** A POSIX script that sets the variables of `toInnerEnv` and runs its arguments. With `command`, bash outlives a read-only `UID`. */
export const WITH_INNER_ENV =
  'for inner in $CLAUDE_INNER; do eval "command export $inner=\\"\\$CLAUDE_INNER_$inner\\""; unset "CLAUDE_INNER_$inner"; done; unset CLAUDE_INNER; exec "$@"';
