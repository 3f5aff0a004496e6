// What this workspace's own plugins inline besides `core/dsh`. It is not published.
export { compileOutputSchema } from '../output-schema.ts';
export { assertSessionId } from '../session-id.ts';
export { confinedTo } from './access/decide.ts';
export { type CommandRow, offerCommands } from './commands/offer.ts';
export { OTHER_NAMES, sharedFields } from './config.ts';
export { Journal } from './journal.ts';
export { folderToResume, originOf, recordOrigin, type Worktree } from './origins.ts';
export { remembered, slotOf } from './remembered.ts';
export type { Delegation, Setup } from './task.ts';
export { withRemedy } from './tool/builder.ts';
export { PARAMETERS } from './tool/parameters.ts';
export { receiptOf, warnOfFailure } from './tool/receipt.ts';
export { editedPath, mayWriteAnywhere } from '../tools.ts';
