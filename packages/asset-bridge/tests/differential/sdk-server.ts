// An MCP server made with the official SDK. As a program it speaks over stdio.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export function createServer(answer: string, instructions: string | undefined): McpServer {
  const server = new McpServer({ name: 'test', version: '1' }, instructions ? { instructions } : {});
  server.registerTool('ask', { description: 'Gives the answer' }, () => ({
    content: [{ type: 'text', text: answer }],
  }));
  server.registerPrompt('greet', {}, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: 'MK_GREETING' } }],
  }));
  return server;
}

if (process.argv[1] === import.meta.filename) {
  const { ANSWER = 'MK_ANSWER', INSTRUCTIONS } = process.env;
  await createServer(ANSWER, INSTRUCTIONS).connect(new StdioServerTransport());
}
