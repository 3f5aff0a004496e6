import { commandNames, languageOf, otherSkillNames, registerCommand } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import { ROW_ID } from '../config.ts';
import type { Bridge } from '../bridge.ts';

/** `/claude-assets`: shows the user, not the model, what applies in this session. */
export function mountReportCommand(bridge: Bridge): void {
  const { ctx } = bridge;
  registerCommand(ctx, {
    name: 'claude-assets',
    description: bridgeMessages.reportCommand,
    async handler({ agent }) {
      const [{ reportOf }, { formatReport }] = await Promise.all([import('./report.ts'), import('./text.ts')]);
      const view = await bridge.viewOf(agent);
      view.recheck(true);
      const skills = await otherSkillNames(ctx, ROW_ID, { cwd: view.workspace.cwd, scope: agent });
      const language = languageOf(ctx);
      const report = reportOf(
        view,
        { skills, commands: commandNames(ctx, agent), health: bridge.healthOf(agent) },
        language,
      );
      return { kind: 'success', text: formatReport(report, view.workspace.project(false).places, language) };
    },
  });
}
