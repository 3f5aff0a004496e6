import type { Context } from '@deepseek-ai/cordis';
import { languageOf, lostFeatures, shareCommand, workingDirectoryOf } from '@dsh-claude/internal/host';
import { commandMenu } from '@dsh-claude/internal/messages/slash-commands';
import { readHostEnv } from '../cli-options.ts';
import type { Row } from './examine.ts';

/** Has `/claude-doctor` check this row. */
export function offerDoctor(ctx: Context, row: () => Row): void {
  shareCommand(ctx, row, (root, rows) => ({
    name: 'claude-doctor',
    description: commandMenu.doctor.description,
    async handler({ agent }) {
      const [{ examine }, { formatFindings, isHealthy }] = await Promise.all([
        import('./examine.ts'),
        import('./finding.ts'),
      ]);
      const findings = await examine({
        rows: rows(),
        workspace: workingDirectoryOf(root, agent.session),
        resolveFrom: import.meta.url,
        ctx: root,
        hostEnv: readHostEnv(root),
        lost: lostFeatures(root),
      });
      return { kind: isHealthy(findings) ? 'success' : 'error', text: formatFindings(findings, languageOf(root)) };
    },
  }));
}
