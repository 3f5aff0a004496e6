// Runs the CLI named in its arguments, and adds each message that the CLI reports as queued to ~/queued.txt.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [command, ...args] = process.argv.slice(2);
const cli = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const sent = [];

createInterface(process.stdin).on('line', (line) => sent.push(line));
createInterface(cli.stdout).on('line', (line) => {
  if (!line.includes('"command_lifecycle"')) return;
  const { state, command_uuid: uuid } = JSON.parse(line);
  if (state === 'queued')
    appendFileSync(join(homedir(), 'queued.txt'), `${sent.find((each) => each.includes(uuid))}\n`);
});
process.stdin.pipe(cli.stdin).on('error', () => {});
cli.stdout.pipe(process.stdout);
cli.on('close', (code) => process.stdout.write('', () => process.exit(code ?? 1)));
process.on('SIGTERM', () => cli.kill());
