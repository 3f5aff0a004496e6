import { toFields, toText } from '../system/index.ts';

/** Why the Auto review of dsh 0.2 has denied a call, if this denial is its own. */
export function autoReviewReasonIn(denial: { readonly reason: string }): string | undefined {
  const { code, reason } = toFields(toFields(denial)['info']);
  return code === 'AUTO_REVIEW_DENIED' ? (toText(reason) ?? denial.reason) : undefined;
}
