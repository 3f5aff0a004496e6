import { rowNameOf } from '@dsh-claude/internal/host';
import { skillMessages } from '@dsh-claude/internal/messages/assets';
import type { Text } from '@dsh-claude/internal/messages/text';
import { mayUse } from '../agents/tool-access.ts';
import { definitionOf } from '../agents/definitions.ts';
import type { Bridge, Caller, SkillAccess } from '../bridge.ts';

/** Why a skill may not do what its caller could not do with a tool either. */
export async function refusalOf(bridge: Bridge, caller: Caller, access: SkillAccess): Promise<Text | undefined> {
  const definition = definitionOf(caller.agent);
  if (definition && !mayUse(definition, rowNameOf(access.tool) ?? access.tool)) {
    return skillMessages.toolForbidden(definition.name, access.tool);
  }
  for (const check of bridge.accessChecks) {
    const refusal = await check(caller.agent, access, caller.signal);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}
