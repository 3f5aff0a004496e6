import { dirname } from 'node:path';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { isChild, registerSkills, type SkillLookup } from '@dsh-claude/internal/host';
import { ROW_ID } from '../config.ts';
import type { Listed } from './listing.ts';
import { View } from '../workspace/view.ts';
import type { Bridge } from '../bridge.ts';

type Candidate = ReturnType<typeof candidateOf>;

/** After dsh's own skill folders, which win in the web profile whatever the rank. */
const RANK = 550;
/** How long dsh may keep a list that no step will check, so that the `/` menu finds a new file. */
const IDLE_LIST_MS = 500;
/** dsh announces each expiry, and a plugin may answer that by listing again. So only this many follow one another. */
const MAX_EXPIRIES_IN_A_ROW = 3;

/** Gives the function to call for each list that is to expire. */
function expiring(invalidate: () => void): () => void {
  let [isDue, inARow, lastAt] = [false, 0, -Infinity];
  return () => {
    if (isDue) return;
    if (performance.now() - lastAt > IDLE_LIST_MS) inARow = 0;
    if (inARow >= MAX_EXPIRIES_IN_A_ROW) return;
    isDue = true;
    setTimeout(() => {
      [isDue, inARow, lastAt] = [false, inARow + 1, performance.now()];
      invalidate();
    }, IDLE_LIST_MS).unref();
  };
}

/** The part that dsh's skill tool returns too. */
export const identityOf = ({ dshName, skill }: Listed) => ({
  name: dshName,
  provider: ROW_ID,
  ...(skill && { resourceBase: { kind: 'directory', path: dirname(skill.path) } }),
});

const candidateOf = (entry: Listed) => ({
  ...identityOf(entry),
  // dsh refuses an empty description, and trims this one away.
  description: (entry.definition?.description.replaceAll(/\s+/g, ' ') ?? entry.description) || ' ',
  // For the page's `/` menu, which finds it by Claude's name too.
  ...(entry.name !== entry.dshName && { whenToUse: `/${entry.name}` }),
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
    if (agent?.status !== 'running') {
      expireSoon();
      view.workspace.catalog(true);
    }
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
  const expireSoon = expiring(invalidate);
  bridge.ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/end' && !isChild({ session })) invalidate();
  });

  return {
    update(agent, view) {
      const listing = published.get(agent);
      if (!listing || listing === view.listing()) return;
      published.delete(agent);
      invalidate();
    },
  };
}
