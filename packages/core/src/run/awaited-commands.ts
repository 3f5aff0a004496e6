// The CLI moves a command that outlasts its timeout to the background, and Claude may then end its turn for one of two
// reasons: to wait for a slow test suite, or because it is done with a server that never ends. The wire is the same
// for both, so Claude is asked.
import type { RunEvent } from '../events.ts';
import { promptMessage } from '../protocol/prompt.ts';
import type { WireResult } from '../protocol/wire.ts';
import { oneLine } from '../tools.ts';
import type { Answer } from './answer.ts';
import type { BackgroundTasks } from './background.ts';
import { SCHEMA_TOOL } from './structured-value.ts';

const ONE_WORD_REPLY = /^\W*(?:WAIT|DONE)\W*$/i;
/** Lenient, since a command that is stopped too early loses work, and one that is not only brings another question. */
const WANTS_TO_WAIT = /^(?!\W*DONE\b).*\bwait(?:ing)?\b/is;
/** Each question is a paid request, so the next one comes this many times later. */
const BACKOFF = 4;

const question = (commands: readonly string[]): string =>
  `Still running in the background: ${oneLine(commands.join('; '), 500)}\n` +
  'If your final answer depends on how that ends, reply with the one word WAIT, and you will be told when it has. ' +
  'Otherwise reply with the one word DONE: it is then stopped, and your last message is delivered as your answer.';

interface OpenQuestion {
  readonly uuid: string;
  readonly taskIds: readonly string[];
  wantsToWait: boolean;
  didWork: boolean;
}

/** Finds out whether Claude is waiting for the commands that hold up the end of a run. */
export class AwaitedCommands {
  readonly #tasks: BackgroundTasks;
  readonly #answer: Answer;
  /** How long Claude may rest before it is asked. */
  graceMs: number;
  #open: OpenQuestion | undefined;

  constructor(tasks: BackgroundTasks, answer: Answer, graceMs: number) {
    this.#tasks = tasks;
    this.#answer = answer;
    this.graceMs = graceMs;
  }

  get isAsking(): boolean {
    return this.#open !== undefined;
  }

  /** Claude has learnt nothing since it was asked, so a structured value that it gives now is a reply and no answer. */
  get isOnlyReplying(): boolean {
    const stillRunning = this.#tasks.awaited.map(({ id }) => id);
    return this.#open?.didWork === false && this.#open.taskIds.every((id) => stillRunning.includes(id));
  }

  /** The message to send. */
  ask(): object {
    const { awaited } = this.#tasks;
    const message = promptMessage({ prompt: question(awaited.map(({ description }) => description)) });
    this.#open = { uuid: message.uuid, taskIds: awaited.map(({ id }) => id), wantsToWait: false, didWork: false };
    this.#answer.asideReply = ONE_WORD_REPLY;
    return message;
  }

  /** The result's text would not do, since a Stop hook or an output schema may make Claude say more after its reply. */
  addEvent(event: RunEvent): void {
    if (!this.#open || ('parentCallId' in event && event.parentCallId)) return;
    if (event.type === 'heard') this.#open.didWork = true;
    if (event.type === 'text') this.#open.wantsToWait ||= WANTS_TO_WAIT.test(event.text);
    if (event.type !== 'tool-call') return;
    if (event.name === SCHEMA_TOOL) this.#open.wantsToWait ||= JSON.stringify(event.input).includes('"WAIT"');
    else this.#open.didWork = true;
  }

  addResult({ user_message_uuids: answered, origin }: WireResult): void {
    // A command that ends just then starts a turn of its own, before the question's.
    if (!this.#open || (origin?.kind === 'task-notification' && !answered?.includes(this.#open.uuid))) return;
    if (this.#open.wantsToWait) this.graceMs *= BACKOFF;
    else this.#tasks.stopAwaiting(this.#open.taskIds);
    this.#open = undefined;
    this.#answer.asideReply = undefined;
  }
}
