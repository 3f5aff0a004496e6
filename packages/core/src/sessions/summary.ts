// A transcript has one JSON entry a line, and may be of any size. Only its two ends are read: the first prompt is near
// the start, and the CLI keeps repeating the title near the end.
import { type FileHandle, open } from 'node:fs/promises';
import { type Fields, orElse, toFields, toText } from '@dsh-claude/internal/system';
import { splitLines } from '../protocol/lines.ts';
import { oneLine } from '../tools.ts';

const FIRST_READ_BYTES = 16 * 1024;
/** A first prompt holds its attachments, of which the API takes 32 MB. */
const MAX_HEAD_BYTES = 48 * 1024 * 1024;
const TAIL_BYTES = 64 * 1024;
const MAX_CHARS = 200;

/** What a terminal or an editor stores as if the user had said it. */
const GENERATED = /^\s*(?:<(?:local-command-|command-|bash-|ide_|system-reminder)|\[Request interrupted)/;

export interface Summary {
  readonly firstPrompt: string;
  readonly title: string | undefined;
  readonly cwd: string | undefined;
  readonly entrypoint: string | undefined;
  readonly createdAt: number | undefined;
}

const parseEntry = (line: string): Fields => toFields(orElse(() => JSON.parse(line), undefined));

function textsOf({ message }: Fields): string[] {
  const { content } = toFields(message);
  const texts = Array.isArray(content) ? content.map((block) => toFields(block)['text']) : [content];
  return texts.flatMap((text) => toText(text) ?? []);
}

/** A slash command or a shell command, as it was typed. */
function commandIn(text: string): string | undefined {
  const inTag = (tag: string) => new RegExp(`<${tag}>([^]*?)</${tag}>`).exec(text)?.[1];
  const [name, shell] = [inTag('command-name'), inTag('bash-input')];
  return name ? `${name} ${inTag('command-args') ?? ''}` : shell && `!${shell}`;
}

/** Reads entries from the start, until it knows what Claude was first asked. */
class Opening {
  first: Fields | undefined;
  prompt: string | undefined;
  /** Counts only once Claude answers it, as it does a skill, and does not `/model`. */
  #command: string | undefined;

  read(line: string): void {
    if (this.prompt !== undefined || !/"type":\s*"(?:user|assistant)"/.test(line)) return;
    const entry = parseEntry(line);
    if (entry['isSidechain']) return;
    if (entry['type'] === 'assistant') this.prompt = this.#command ?? '';
    if (entry['type'] !== 'user') return;
    this.first ??= entry;
    if (entry['isMeta']) return;
    const texts = textsOf(entry);
    // A preamble comes in a block before the prompt.
    this.prompt = texts.findLast((text) => !GENERATED.test(text));
    if (this.prompt === undefined) this.#command = commandIn(texts.join('\n')) ?? this.#command;
  }
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(length), position });
  return buffer.subarray(0, bytesRead);
}

async function readOpening(file: FileHandle, size: number): Promise<Opening> {
  const opening = new Opening();
  const feed = splitLines((line) => opening.read(line));
  const end = Math.min(size, MAX_HEAD_BYTES);
  for (let position = 0; position < end && opening.prompt === undefined;) {
    const length = Math.min(Math.max(position, FIRST_READ_BYTES), end - position);
    feed(await readAt(file, position, length));
    position += length;
  }
  // The last line may lack its end.
  feed(Buffer.from('\n'));
  return opening;
}

/** The last `field` among the entries of a type. Quotes within a message are escaped, so no text can pass for one. */
function findLast(tail: Buffer, type: string, field: string): string | undefined {
  for (let at = tail.lastIndexOf(`"${type}"`); at > 0; at = tail.lastIndexOf(`"${type}"`, at - 1)) {
    const end = tail.indexOf('\n', at);
    const entry = parseEntry(tail.toString('utf8', tail.lastIndexOf('\n', at) + 1, end === -1 ? undefined : end));
    if (entry['type'] === type) return toText(entry[field]);
  }
  return undefined;
}

/** `undefined` for a file that holds no conversation. */
export async function readSummary(path: string, size: number): Promise<Summary | undefined> {
  const file = await open(path);
  try {
    const { first = {}, prompt } = await readOpening(file, size);
    if (prompt === undefined) return undefined;
    const tail = await readAt(file, Math.max(0, size - TAIL_BYTES), Math.min(size, TAIL_BYTES));
    const title = findLast(tail, 'custom-title', 'customTitle') ?? findLast(tail, 'ai-title', 'aiTitle');
    return {
      firstPrompt: oneLine(prompt, MAX_CHARS),
      title: title && oneLine(title, MAX_CHARS),
      cwd: toText(first['cwd']),
      entrypoint: toText(first['entrypoint']),
      createdAt: Date.parse(toText(first['timestamp']) ?? '') || undefined,
    };
  } finally {
    await file.close();
  }
}
