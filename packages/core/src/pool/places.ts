/** What a run tells the pool about its need for a place. It may change while the run goes on. */
export interface Claim {
  /** Nobody is held up by this run. */
  isBackground: boolean;
  waitsForPerson: boolean;
}

/** Room for a full pool of each: background runs, runs that wait for a person, and the rest. */
const MOST_TIMES_THE_LIMIT = 3;

/** A live process: the claim of the run that has it, or else whether it still keeps its place. */
export type Holder = Claim | 'unused' | 'displaced';

/** Whether `claim` may start a process. */
export function hasPlace(claim: Claim, holders: readonly Holder[], maxProcesses: number): boolean {
  if (holders.length >= MOST_TIMES_THE_LIMIT * maxProcesses) return false;
  const makesWay = (holder: Holder) =>
    typeof holder === 'string'
      ? holder === 'displaced'
      : holder.waitsForPerson || (holder.isBackground && !claim.isBackground);
  return holders.filter((holder) => !makesWay(holder)).length < maxProcesses;
}
