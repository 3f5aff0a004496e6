// A dsh plugin that prints each of Claude's tool calls as it happens.
export function apply(ctx) {
  ctx.on('claude-code/delegate', (delegation, next) => {
    delegation.observe((event) => {
      if (event.type === 'tool-call')
        process.stderr.write(`  Claude: ${event.name} ${event.input.command ?? event.input.file_path ?? ''}\n`);
      if (event.type === 'tool-result' && event.isError) process.stderr.write('    (failed)\n');
    });
    return next();
  });
}
