import { type Text, verbatim } from '@dsh-claude/internal/messages/text';

/** An approval or a question that is put to the user. */
export interface UserRequest {
  readonly id: string;
  /** The call of Claude's that waits for the answer. */
  readonly callId: string;
  /** The dsh session on whose page it is answered. */
  readonly sessionId: string;
  readonly summary: Text;
}

/** `forModel` is for a message in which "you" would mean someone else to a model. */
type Note = Text & { readonly forModel?: string };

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
  /** Whether it is to leave nothing behind. */
  isEphemeral = false;
  /** The child session that shows it. */
  childId: string | undefined;
  /** That of its worktree. */
  branch: string | undefined;
  /** Those that are open, oldest first. */
  readonly requests = new Set<UserRequest>();
  readonly #listeners: ((sessionId: string) => void)[] = [];
  readonly #requestListeners: ((request: UserRequest) => void)[] = [];
  /** By their English. */
  readonly #texts = new Map<string, Text>();

  note(text: Note | false | undefined): void {
    const note = text && this.inEnglish(text);
    if (note && !this.notes.includes(note)) this.notes.push(note);
  }

  /** For a message that goes to a model or through the CLI, and that `translate` is to give back for a person. */
  inEnglish({ forModel, ...text }: Note): string {
    const english = forModel ?? text.en;
    this.#texts.set(english, text);
    return english;
  }

  translate(english: string): Text {
    return this.#texts.get(english) ?? verbatim(english);
  }

  /** Calls `listener` as soon as Claude has a session, and again if the work starts over in another. */
  onSession(listener: (sessionId: string) => void): void {
    this.#listeners.push(listener);
  }

  enterSession(sessionId: string): void {
    for (const listener of this.#listeners) listener(sessionId);
  }

  onRequest(listener: (request: UserRequest) => void): void {
    this.#requestListeners.push(listener);
  }

  openRequest(request: UserRequest): void {
    this.requests.add(request);
    for (const listener of this.#requestListeners) listener(request);
  }
}
