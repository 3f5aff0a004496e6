import type { Context } from '@deepseek-ai/cordis';
import { lostFeatures, registerCommand, rootOf, workingDirectoryOf } from '@dsh-claude/internal/host';
import type { Row } from './examine.ts';
import { readHostEnv } from '../cli-options.ts';

const DOCTOR = Symbol.for('dsh-claude.doctor.1');

/** Shared by all copies of core in one dsh process. */
interface Doctor {
  readonly rows: Set<() => Row>;
  dispose(): unknown;
}

function register(root: Context): Doctor {
  const rows: Doctor['rows'] = new Set();
  // On the root, so that the command outlives the plugin that happened to mount first.
  const dispose = registerCommand(root, {
    name: 'claude-doctor',
    description: 'Check that Claude Code can be delegated to',
    async handler({ agent }) {
      const [{ examine }, { formatFindings, isHealthy }] = await Promise.all([
        import('./examine.ts'),
        import('./finding.ts'),
      ]);
      const findings = await examine({
        rows: [...rows].map((read) => read()),
        workspace: workingDirectoryOf(root, agent.session),
        resolveFrom: import.meta.url,
        ctx: root,
        hostEnv: readHostEnv(root),
        lost: lostFeatures(root),
      });
      return { kind: isHealthy(findings) ? 'success' : 'error', text: formatFindings(findings) };
    },
  });
  return { rows, dispose };
}

/** Has `/claude-doctor` check this row. The command exists once, for as long as any row is mounted. */
export function offerDoctor(ctx: Context, read: () => Row): void {
  const root = rootOf(ctx);
  const shared = root as { [DOCTOR]?: Doctor | undefined };
  ctx.effect(() => {
    const doctor = (shared[DOCTOR] ??= register(root));
    doctor.rows.add(read);
    return () => {
      doctor.rows.delete(read);
      if (doctor.rows.size > 0) return undefined;
      shared[DOCTOR] = undefined;
      return doctor.dispose();
    };
  });
}
