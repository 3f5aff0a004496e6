import { type Frame, textOf, type Web } from '@dsh-claude/testkit';

/** A dsh session, used as a person uses it in the browser. Each method gives the text that they would then read. */
export class Chat {
  /** While it is, approvals and questions get a no. */
  isUnattended = true;
  readonly #web: Web;
  readonly #id: string;

  constructor(web: Web, id: string) {
    this.#web = web;
    this.#id = id;
    // Fails once dsh has ended.
    this.#refuseRequests().catch(() => {});
  }

  async command(line: string): Promise<string> {
    return (await this.#web.command(this.#id, line))?.result.text ?? '';
  }

  /** `/claude` returns at once, and its result comes as a later row. */
  async handToClaude(task: string): Promise<string> {
    const since = this.#web.frames.length;
    await this.command(`/claude ${task}`);
    const isResult = ({ sessionId, event }: Frame) =>
      sessionId === this.#id && event?.type === 'command/done' && String(event.data['commandId']).startsWith('notice-');
    return String((await this.#web.frame(isResult, since)).event?.data['text']);
  }

  async prompt(text: string): Promise<string> {
    await this.#web.prompt(this.#id, text);
    return this.#lastAnswerIn(this.#id);
  }

  async writeToChild(text: string): Promise<string> {
    const parentSessionId = this.#id;
    const { entries } = await this.#web.rpc<{ entries: { id: string }[] }>('subagent.list', { parentSessionId });
    const childSessionId = entries[0]?.id;
    if (!childSessionId) return 'Claude has no child session.';
    const message = { parentSessionId, childSessionId, mode: 'continuable', content: [{ type: 'text', text }] };
    const since = this.#web.frames.length;
    await this.#web.rpc('subagent.prompt', message);
    // The end of the child's previous turn may still be on its way.
    const heard = await this.#web.frame(
      ({ event }) => JSON.stringify(event ?? '').includes(text) && event?.type === 'user/message',
      since,
    );
    const isEnd = ({ sessionId, event }: Frame) => sessionId === childSessionId && event?.type === 'turn/end';
    await this.#web.frame(isEnd, this.#web.frames.indexOf(heard));
    return this.#lastAnswerIn(childSessionId);
  }

  #lastAnswerIn(id: string): string {
    const answer = this.#web.frames.findLast(
      ({ sessionId, event }) => sessionId === id && event?.type === 'assistant/message',
    );
    const message = answer?.event?.data['message'] as { content: Parameters<typeof textOf>[0] } | undefined;
    return message ? textOf(message.content) : 'There was no answer.';
  }

  /** A real model may ask for more than the workspace, and would wait for an answer. */
  async #refuseRequests(): Promise<void> {
    for (let since = 0; ;) {
      const request = await this.#web.frame(({ type }) => type.endsWith('/requested'), since);
      if (!this.isUnattended) return;
      since = this.#web.frames.indexOf(request) + 1;
      const questions = request['questions'] as { id: string }[] | undefined;
      await this.#web.respond(
        request,
        questions
          ? { answer: { answers: questions.map(({ id }) => ({ id, selected: [] })) } }
          : { approvalId: request['approvalId'], outcome: 'rejected' },
      );
    }
  }
}
