/** What a run tells the pool about its need for a place. It may change while the run goes on. */
export interface Claim {
  /** Nobody is held up by this run. */
  isBackground: boolean;
  waitsForPerson: boolean;
}

/** Room for a full pool of each: background runs, runs that wait for a person, and the rest. */
const MOST_TIMES_THE_LIMIT = 3;

/** Whether `claim` may start a process. `holders` has an entry for each live one, which is empty unless a run has it. */
export function hasPlace(claim: Claim, holders: readonly (Claim | undefined)[], maxProcesses: number): boolean {
  if (holders.length >= MOST_TIMES_THE_LIMIT * maxProcesses) return false;
  const makesWay = (holder: Claim | undefined) =>
    holder?.waitsForPerson === true || (holder?.isBackground === true && !claim.isBackground);
  return holders.filter((holder) => !makesWay(holder)).length < maxProcesses;
}
