/** What the parts that carry out one delegation learn as it goes: its Claude session, whether it is a job, and notes. */
export class Journal {
  /** Each becomes a line of the receipt. */
  readonly notes: string[] = [];
  /** Whether the work runs as a job, from its start or by now. */
  isJob = false;
  /** No tool call of the parent's waits for the work, although it is no job of ours. */
  isDetached = false;
  /** Claude has read a message of the parent model's, which now expects an answer. */
  owesParent = false;
  readonly #listeners: ((sessionId: string) => void)[] = [];

  note(text: string | false | undefined): void {
    if (text && !this.notes.includes(text)) this.notes.push(text);
  }

  /** Calls `listener` as soon as Claude has a session, and again if the work starts over in another. */
  onSession(listener: (sessionId: string) => void): void {
    this.#listeners.push(listener);
  }

  enterSession(sessionId: string): void {
    for (const listener of this.#listeners) listener(sessionId);
  }
}
