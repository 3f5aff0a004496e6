import type { PageContext } from '@dsh-claude/internal/client/host';

export interface SlashMenu {
  registerSource(source: object): () => void;
}

export interface ListedSkill {
  readonly name: string;
  readonly description: string;
  readonly whenToUse?: string;
}

interface Listing {
  /** Absent when the call failed. */
  readonly value?: { readonly skills: readonly ListedSkill[] };
}

interface Skills<Answer> {
  list(query: { sessionId: string }): Promise<Answer>;
}

/** The skills that a session's user can type now, or `undefined` when the host does not say. The call has moved. */
export async function listSkills(ctx: PageContext, sessionId: string): Promise<readonly ListedSkill[] | undefined> {
  try {
    const sessions = ctx.get('sessions') as { subagentAddress(id: string): unknown };
    if (sessions.subagentAddress(sessionId) !== undefined) return undefined;
    const older = (ctx.get('connection') as { api?: { skills?: Skills<{ result: Listing }> } } | undefined)?.api
      ?.skills;
    const newer = ctx.get('remote.skills') as Skills<Listing> | undefined;
    return ((await older?.list({ sessionId }))?.result ?? (await newer?.list({ sessionId })))?.value?.skills;
  } catch {
    return undefined;
  }
}
