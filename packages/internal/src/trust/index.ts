export { isTrustedFolder } from './answers.ts';
export { mountTrust } from './mount.ts';
export { requestTrust, type TrustRequest } from './question.ts';
export { borrowersOf, readTrust, type TrustQuery, type Verdict } from './verdict.ts';
export { noteSandboxedWork, watchAgent } from './watch.ts';
export { nameOf, namesOf, unconfineRemedy, whySuspended } from './wording.ts';
