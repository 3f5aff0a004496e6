import { dirname } from 'node:path';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { registerSkills, type SkillLookup } from '@dsh-claude/internal/host';
import { ROW_ID } from '../config.ts';
import type { Listed } from './listing.ts';
import { View } from '../workspace/view.ts';
import type { Bridge } from '../bridge.ts';

type Candidate = ReturnType<typeof candidateOf>;

/** After dsh's own skill folders, which win in the web profile whatever the rank. */
const RANK = 550;

/** The part that dsh's skill tool returns too. */
export const identityOf = ({ dshName, skill }: Listed) => ({
  name: dshName,
  provider: ROW_ID,
  ...(skill && { resourceBase: { kind: 'directory', path: dirname(skill.path) } }),
});

const candidateOf = (entry: Listed) => ({
  ...identityOf(entry),
  // dsh refuses an empty description, and trims this one away.
  description: entry.description || ' ',
  invocation: { modelInvocable: entry.modelInvocable, userInvocable: entry.userInvocable },
  source: 'claude',
  rank: RANK,
  path: (entry.skill ?? entry.definition).path,
  locator: entry,
});

/** Offers skills, commands and agents as dsh skills. Call `update` before each step. */
export function provideSkills(bridge: Bridge): { update(agent: Agent, view: View): void } {
  const published = new WeakMap<object, readonly Listed[]>();

  async function list({ cwd, scope }: SkillLookup): Promise<Candidate[]> {
    if (cwd === undefined) return [];
    const agent = scope?.session && (scope as Agent);
    const view = agent ? await bridge.viewOf(agent) : new View(await bridge.workspaceAt(cwd));
    // A running agent's step has just looked.
    if (agent?.status !== 'running') view.workspace.catalog(true);
    const listing = view.listing();
    if (agent) published.set(agent, listing);
    return listing.map(candidateOf);
  }

  // The text as written. Arguments and commands are filled in where the skill is invoked.
  async function get(candidate: Candidate) {
    const { sourceTextOf } = await import('./content.ts');
    return { ...candidate, content: sourceTextOf(candidate.locator) };
  }

  const invalidate = registerSkills(bridge.ctx, { name: ROW_ID, list, get });

  return {
    update(agent, view) {
      const listing = published.get(agent);
      if (!listing || listing === view.listing()) return;
      published.delete(agent);
      invalidate();
    },
  };
}
