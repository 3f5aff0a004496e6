import { commandNames, otherSkillNames, registerCommand } from '@dsh-claude/internal/host';
import { ROW_ID } from '../config.ts';
import type { Bridge } from '../bridge.ts';

/** `/claude-assets`: shows the user, not the model, what applies in this session. */
export function mountReportCommand(bridge: Bridge): void {
  const { ctx } = bridge;
  registerCommand(ctx, {
    name: 'claude-assets',
    description: 'List what is loaded from .claude, and what is not',
    async handler({ agent }) {
      const [{ reportOf }, { formatReport }] = await Promise.all([import('./report.ts'), import('./text.ts')]);
      const view = await bridge.viewOf(agent);
      view.recheck(true);
      const skills = await otherSkillNames(ctx, ROW_ID, { cwd: view.workspace.cwd, scope: agent });
      const report = reportOf(view, { skills, commands: commandNames(ctx, agent) });
      return { kind: 'success', text: formatReport(report, view.workspace.project(false).places) };
    },
  });
}
