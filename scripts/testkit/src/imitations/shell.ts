import { addMembers, around, aroundForPlugins, hideFromPlugins } from './members.ts';
import { withPrototype } from './modules.ts';

interface Shell {
  run(spec: object): Promise<unknown>;
  start(spec: object): unknown;
  execute(spec: object): Promise<{ result(): Promise<unknown> }>;
}

interface Confining {
  confine(...args: unknown[]): unknown;
}

/** The installed shell takes no promise, also through a wrapper that a plugin has laid over the sandbox. */
let isShellWaiting = false;

const EXECUTORS = {
  'dsh-bash-local': 'LocalBashExecutor',
  'dsh-bash-sandbox': 'SandboxBashExecutor',
  'dsh-pwsh-local': 'PwshLocalExecutor',
  'dsh-pwsh-sandbox': 'SandboxPwshExecutor',
};

/** `execute` replaces `run` and `start`, and confining a command takes a promise. */
export function imitateShell(): void {
  for (const [name, className] of Object.entries(EXECUTORS)) {
    withPrototype<Shell>(name, className, (shell) => hideFromPlugins(shell, 'run', 'start'));
  }
  withPrototype<Shell>('dsh-shell', 'ShellExecutor', (shell) => {
    addMembers(shell, {
      async execute(spec) {
        const result = this.run(spec);
        // Only a caller who asks for the result hears of a failure.
        result.catch(() => undefined);
        return { result: () => result };
      },
    });
  });
  withPrototype<Confining>('dsh-sandbox-local', 'LocalSandboxProvider', (sandbox) => {
    aroundForPlugins(sandbox, 'confine', (confine, ...args) =>
      isShellWaiting ? confine(...args) : (async () => confine(...args))(),
    );
  });
  withPrototype<Confining>('dsh-bash-sandbox', 'SandboxBashExecutor', (shell) => {
    around(shell, 'confine', (confine, ...args) => {
      isShellWaiting = true;
      try {
        return confine(...args);
      } finally {
        isShellWaiting = false;
      }
    });
  });
}
