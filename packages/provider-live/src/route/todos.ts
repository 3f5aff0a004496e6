// Claude keeps its task list with TodoWrite, which gives the whole list, or with TaskCreate and TaskUpdate, which give
// one change. Those changes go on over turns and restarts, so their sum is stored.
import { orElse, Records, toFields } from '@dsh-claude/internal/system';
import type { ToolCall } from './feed.ts';

export interface Todo {
  readonly content: string;
  readonly status: string;
}

type Tasks = readonly (Todo & { readonly id: string })[];

const STATUSES = ['pending', 'in_progress', 'completed'];

/** By dsh session. */
const taskLists = new Records<{ readonly tasks: Tasks }>('task-lists', 1);

function applyChange(tasks: Tasks, { name, input }: ToolCall, resultText: string): Tasks {
  const { taskId, subject, status } = input;
  if (name === 'TaskCreate') {
    const id = /#(\w+)/.exec(resultText)?.[1] ?? '';
    return [...tasks.filter((task) => task.id !== id), { id, content: String(subject), status: 'pending' }];
  }
  if (status === 'deleted') return tasks.filter(({ id }) => id !== taskId);
  const change = {
    ...(typeof subject === 'string' && { content: subject }),
    ...(typeof status === 'string' && { status }),
  };
  return tasks.map((task) => (task.id === taskId ? { ...task, ...change } : task));
}

/** dsh takes no list with a blank or repeated item, or with a status that it does not know. */
function tidy(items: readonly unknown[]): Todo[] {
  const todos = items.map(toFields).map(({ content, status }) => ({
    content: typeof content === 'string' ? content.trim() : '',
    status: STATUSES.find((known) => known === status) ?? 'pending',
  }));
  return [...new Map(todos.map((todo) => [todo.content, todo])).values()].filter(({ content }) => content);
}

/** Takes in a call that has succeeded. Gives the whole list, if the call has changed it. */
export function trackTodos(sessionId: string, call: ToolCall, resultText: string): Todo[] | undefined {
  if (call.name === 'TodoWrite') return tidy([call.input['todos']].flat());
  if (call.name !== 'TaskCreate' && call.name !== 'TaskUpdate') return undefined;
  const tasks = applyChange(orElse(() => taskLists.read(sessionId), undefined)?.tasks ?? [], call, resultText);
  orElse(() => taskLists.write(sessionId, { tasks }), undefined);
  return tidy(tasks);
}
