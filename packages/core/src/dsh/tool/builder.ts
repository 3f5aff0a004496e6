import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage } from '@deepseek-ai/dsh-llm';
import {
  defineTool,
  type InferArgs,
  type ParameterSchemaSpec,
  type ToolDefinition,
  type ToolRunContext,
} from '@deepseek-ai/dsh-tools';
import { declareDelegationTool, messageSource } from '@dsh-claude/internal/host';
import { messageOf } from '@dsh-claude/internal/system';
import { isClaudeError } from '../../errors.ts';
import type { Delegator } from '../delegator.ts';
import { Journal } from '../journal.ts';
import { type JobChannel, runAsJob, runUntilDetached } from './call-job.ts';
import { EarlyStart, type Guess } from './early-start.ts';
import { assertArguments, respell, withoutBlanks } from './parameters.ts';
import { warnOfFailure } from './receipt.ts';
import { imageBlocks, type Reply, REPLY_SCHEMA, replyOf, textOfReply, type ToolResult } from './reply.ts';

/** The parts of a task that depend on how the call runs. Spread them into it. */
export type CallChannel = JobChannel & { readonly journal: Journal };

/** A call whose arguments have been checked. */
export interface PlannedCall {
  readonly label: string;
  readonly background?: boolean | undefined;
  /** Its result is JSON, which no progress may be mixed into. */
  readonly structured?: boolean;
  run(channel: CallChannel): Promise<ToolResult>;
}

export interface DelegationToolSpec<Parameters extends ParameterSchemaSpec> {
  readonly name: string;
  readonly description: string;
  readonly parameters: Parameters;
  /** Parameters to leave out of the tool, as the owner may choose. */
  readonly hidden?: readonly (keyof Parameters)[];
  /** Throws to refuse the call. It runs before a job starts, so that a background call is refused at once too. */
  plan(args: InferArgs<Parameters>, agent: Agent): PlannedCall | Promise<PlannedCall>;
  readonly guess?: Guess;
}

/** Rethrows an error, with the remedy in its message where it has one. */
export function withRemedy(error: unknown): never {
  throw isClaudeError(error) ? new Error(`${error.message} ${error.remedy}`, { cause: error }) : error;
}

/** A failure of `work` gets its remedy, and a line on stderr. */
async function loudly<Value>(label: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work().catch(withRemedy);
  } catch (error) {
    warnOfFailure(label, messageOf(error));
    throw error;
  }
}

/** Builds delegation tools: argument checks, early start, jobs and the text that the parent model reads. */
export class ToolBuilder {
  readonly #delegator: Delegator;
  readonly #earlyStart: EarlyStart;

  constructor(delegator: Delegator) {
    this.#delegator = delegator;
    this.#earlyStart = new EarlyStart(delegator);
  }

  define<const Parameters extends ParameterSchemaSpec>(spec: DelegationToolSpec<Parameters>): ToolDefinition {
    const { name, description, hidden = [], guess } = spec;
    const parameters = Object.fromEntries(Object.entries(spec.parameters).filter(([key]) => !hidden.includes(key)));
    declareDelegationTool(this.#delegator.ctx, name, 'task' in parameters ? 'task' : 'prompt');
    if (guess) this.#earlyStart.serve(name, guess);
    const plan = (args: InferArgs<Parameters>, agent: Agent) => loudly(name, async () => spec.plan(args, agent));
    const tool = defineTool({
      name,
      description,
      parameters,
      output: {
        schema: REPLY_SCHEMA,
        render: (_, reply) => [{ type: 'text', text: textOfReply(reply) }, ...imageBlocks(reply)],
      },
      execute: (args, exec) => {
        assertArguments(args, parameters);
        return this.#execute(exec, (agent) => plan(args as InferArgs<Parameters>, agent)).catch(withRemedy);
      },
    });
    // Set here because `defineTool` would check the arguments as they were written.
    const execute: ToolDefinition['execute'] = async (args, exec) =>
      tool.execute(respell(withoutBlanks(args), parameters), exec);
    return { ...tool, execute, isConcurrencySafe: () => true };
  }

  async #execute(exec: ToolRunContext, plan: (agent: Agent) => Promise<PlannedCall>): Promise<Reply> {
    const { agent } = exec;
    if (!agent) throw new Error('This tool works only in an agent session.');
    const dropSpare = await this.#earlyStart.take(agent, exec.callId);
    const journal = new Journal();
    journal.onSession(dropSpare);
    try {
      const call = await plan(agent);
      const reply = await this.#run(exec, agent, call, { journal, dropSpare });
      // After a Stop dsh replaces a result by "aborted", and keeps only the text of an error.
      if (exec.signal.aborted && reply.receipt) {
        throw new Error(`The call was aborted, but Claude had already finished.\n\n${reply.text}\n\n${reply.receipt}`);
      }
      // In code mode the receipt is part of the value.
      if (reply.structured !== undefined && reply.receipt && !exec.parent) {
        const source = messageSource(agent.session, 'dsh-claude', { form: 'notice', summary: 'Claude Code receipt' });
        const text = `Receipt for the Claude Code call ${JSON.stringify(call.label)}:\n${reply.receipt}`;
        exec.deferContext(createUserMessage({ content: [{ type: 'text', text }], source }));
      }
      return reply;
    } catch (error) {
      dropSpare();
      throw error;
    }
  }

  async #run(
    exec: ToolRunContext,
    owner: Agent,
    call: PlannedCall,
    { journal, dropSpare }: { journal: Journal; dropSpare: () => void },
  ): Promise<Reply> {
    const { label, structured = false } = call;
    const { LiveCard } = await import('../card/live-card.ts');
    const card = new LiveCard({ agent: owner, id: exec.callId, label, journal });
    const run = (channel: JobChannel): Promise<Reply> => {
      const { signal, onEvent: reportProgress } = channel;
      const onEvent: JobChannel['onEvent'] = (event) => {
        card.observe(event);
        reportProgress?.(event);
      };
      // The channel is not copied, since its `background` changes when the call becomes a job.
      const work = () => call.run(Object.assign(channel, { journal, onEvent }));
      return loudly(label, () => card.follow(signal, work).finally(dropSpare).then(replyOf));
    };
    const { ctx } = this.#delegator;
    if (call.background) return runAsJob(ctx, { owner, label, structured, run });
    // A script would take the notice of a job for Claude's answer.
    if (exec.parent) return run({ signal: exec.signal });
    return runUntilDetached(ctx, { owner, label, structured, run }, exec.signal);
  }
}
