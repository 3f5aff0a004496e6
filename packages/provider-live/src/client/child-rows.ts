// The first hosts draw a diff or a terminal from a view that their process adds to each event. For a stored child they
// add none, since they look for its tools among the global ones. Later hosts make the views in the page, as this does.
import { type PageContext, readArguments, readResult, type ToolBlock } from '@dsh-claude/internal/client/host';
import { createElement, type FunctionComponent } from 'react';

const SLOT = 'tool.call.toolview';
/** Before dsh's own row, and after that of any plugin which replaces it. */
const PRIORITY = -0.01;

interface RowProps {
  readonly sessionId: string;
  readonly block: ToolBlock & { readonly callView?: unknown; readonly resultView?: unknown };
}

type Views = Required<Pick<RowProps['block'], 'callView' | 'resultView'>>;

function diffViews(block: ToolBlock): Views {
  const { file_path: path, old_string: oldText, new_string: replacement, content = replacement } = readArguments(block);
  const { diffs } = (block.meta ?? {}) as { diffs?: unknown };
  const view = { card: 'diff', diffs: diffs ?? [{ path, oldText: oldText || null, newText: content }] };
  return { callView: view, resultView: view };
}

function terminalViews(block: ToolBlock): Views {
  const { command: title = '', description } = readArguments(block);
  return {
    callView: { card: 'terminal', title, description },
    resultView: { card: 'terminal', output: readResult(block) },
  };
}

const VIEWS = { edit: diffViews, write: diffViews, bash: terminalViews };

function withViews({ sessionId, block }: RowProps, makeViews: (block: ToolBlock) => Views): RowProps['block'] {
  // dsh's rows show a failed call by its text.
  if (!sessionId.startsWith('claude-mirror-') || block.isError) return block;
  const { callView, resultView } = makeViews(block);
  return { ...block, callView: block.callView ?? callView, resultView: block.resultView ?? resultView };
}

/** Hands dsh's own rows the views that they lack in our children. In any other session they get what they always got. */
export function completeChildRows(ctx: PageContext): void {
  // That API went together with the views.
  if (!(ctx.get('connection') as { api?: unknown }).api) return;
  for (const [key, makeViews] of Object.entries(VIEWS)) {
    const Row: FunctionComponent<RowProps> = (props) => {
      const rows = ctx.slots
        .entries(SLOT)
        .flatMap(({ options, component }) => (options.key === key ? [component] : []));
      const own = rows[rows.indexOf(Row) + 1] as FunctionComponent<RowProps> | undefined;
      return own && createElement(own, { ...props, block: withViews(props, makeViews) });
    };
    ctx.slots.inject(SLOT, () =>
      ctx.slots.register({ name: SLOT, key, priority: PRIORITY, locale: 'conversation' }, Row),
    );
  }
}
