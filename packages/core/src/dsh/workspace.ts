// What this workspace's own plugins inline besides `core/dsh`. It is not published.
export { addUsage, CUT_OFF } from '../events.ts';
export { EFFORTS } from '../options.ts';
export { compileOutputSchema } from '../output-schema.ts';
export { assertSessionId } from '../session-id.ts';
export { asReadOnly, confinedTo } from './access/decide.ts';
export { type CommandRow, offerCommands } from './commands/offer.ts';
export { readUnread, tellParent } from './commands/unread.ts';
export { OTHER_NAMES, REQUESTABLE_MODES, sharedFields } from './config.ts';
export { renderConversation } from './conversation/render.ts';
export { Journal } from './journal.ts';
export { folderToResume, originOf, recordOrigin, type Worktree } from './origins.ts';
export type { RunningDelegation } from './running.ts';
export { remembered, slotOf } from './remembered.ts';
export type { Delegation, Setup } from './task.ts';
export { withRemedy } from './tool/builder.ts';
export { PARAMETERS } from './tool/parameters.ts';
export { failureOf, receiptOf, warnOfFailure } from './tool/receipt.ts';
export { describeCall, editedPath, mayWriteAnywhere } from '../tools.ts';
