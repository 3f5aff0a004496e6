import { policyMessages } from '@dsh-claude/internal/messages/policy';
import type { Adaptation } from '@dsh-claude/internal/project';
import { isFields, type Skipped, toFields } from '@dsh-claude/internal/system';
import type { Hook } from './compile.ts';

export interface Swap {
  readonly event: string;
  readonly from: string;
  readonly to: string;
}

export function parseSwaps(adaptation: Adaptation | undefined, faults: Skipped[]): Swap[] {
  const written = adaptation?.values['hooks'];
  if (!adaptation || !written) return [];
  const refuse = (): [] => {
    faults.push({ path: adaptation.path, reason: policyMessages.badSwap });
    return [];
  };
  if (!isFields(written)) return refuse();
  return Object.entries(written).flatMap(([event, swaps]) =>
    [swaps].flat().flatMap((swap) => {
      const { from, to } = toFields(swap);
      return typeof from === 'string' && typeof to === 'string' && to.trim() ? [{ event, from, to }] : refuse();
    }),
  );
}

export const isSwapFor = ({ event, action }: Hook, swap: Swap): boolean =>
  swap.event === event && action.type === 'command' && action.command === swap.from;

export function swapped(hook: Hook, swaps: readonly Swap[]): Hook {
  const swap = swaps.find((candidate) => isSwapFor(hook, candidate));
  return swap && hook.action.type === 'command'
    ? { ...hook, isSwapped: true, action: { ...hook.action, command: swap.to } }
    : hook;
}
