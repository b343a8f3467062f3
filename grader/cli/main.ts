import { VERSION } from '../installation.ts';
import { sentence } from '../report/terminal/screen.ts';
import { optimizeLater } from '../sandbox/node-versions.ts';
import { nameOperands, parseArguments, validateCall } from './arguments.ts';
import type { ExitStatus } from './command-table.ts';
import { describeError } from './errors.ts';
import { renderHelp } from './help.ts';
import { Invocation } from './invocation.ts';

type CommandFile = { run(invocation: Invocation, operands: object): Promise<ExitStatus> };

const args = parseArguments(process.argv.slice(2));
const invocation = new Invocation(args);

async function main(): Promise<ExitStatus> {
  if (args.options.version !== undefined) {
    invocation.print([VERSION]);
    return 0;
  }
  const wantsHelp = args.options.help !== undefined || args.command === 'help';
  if (wantsHelp || (args.command === undefined && !args.fault)) {
    invocation.print(renderHelp(args.command, invocation.screen));
    return wantsHelp ? 0 : 2;
  }
  const command = validateCall(args);
  const operands = nameOperands(command, args.operands);
  invocation.requireKnownLanguage();
  // Loaded on demand, so that each command pays only for itself.
  const { run }: CommandFile = await import(`./commands/${command}.ts`);
  // Not sooner: after a change of flags, Node has to compile each of its own modules that it loads.
  optimizeLater();
  return run(invocation, operands);
}

function fail(error: unknown): void {
  const { screen } = invocation;
  const width = process.stderr.isTTY ? screen.width : Number.POSITIVE_INFINITY;
  const lines = sentence(describeError(error, screen.language), { ...screen, width });
  process.stderr.write(`${lines.join('\n')}\n`, () => process.exit(2));
}

// A reader such as `head` may leave early, which is no reason to stop grading.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
process.on('uncaughtException', fail);
// Stays if the event loop ever runs dry before a command has finished.
process.exitCode = 2;
main().then((status) => {
  process.exitCode = status;
}, fail);
