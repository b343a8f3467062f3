import { parseArgs } from 'node:util';
import { type CliMessages, cliMessages } from '../text/messages/cli.ts';
import { nearest } from '../text/nearest.ts';
import { type Problem, problem } from '../text/problem.ts';
import {
  COMMANDS,
  COMMON_OPTIONS,
  type CommandName,
  isCommand,
  OPTIONS,
  type OptionName,
  usageOf,
} from './command-table.ts';

export interface Arguments {
  command: string | undefined;
  operands: string[];
  /** A switch that is on has the empty string. */
  options: Partial<Record<OptionName, string>>;
  /** Reported only once the language is known. */
  fault?: Problem;
}

const wrong = (word: (m: CliMessages) => string): Problem => problem(cliMessages, word);

export function parseArguments(args: string[]): Arguments {
  const types = Object.entries(OPTIONS).map(([name, value]) => [name, { type: value ? 'string' : 'boolean' } as const]);
  const config = { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } } as const;
  const { positionals, tokens } = parseArgs({ args, options: config, strict: false, tokens: true });
  const parsed: Arguments = { command: positionals[0], operands: positionals.slice(1), options: {} };

  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(OPTIONS, name)) parsed.fault ??= wrong((m) => m.unknownOption(rawName));
    else if (!OPTIONS[name as OptionName] && value !== undefined)
      parsed.fault ??= wrong((m) => m.takesNoValue(rawName));
    else if (OPTIONS[name as OptionName] && (!value || (!inlineValue && value.startsWith('--'))))
      parsed.fault ??= wrong((m) => m.needsValue(rawName));
    else parsed.options[name as OptionName] = value ?? '';
  }
  return parsed;
}

/** Whether npm started this very command, and not some other script that happens to run it. */
export const isNpmScript = (command: string | undefined): boolean =>
  command !== undefined && process.env.npm_lifecycle_event === command;

/** npm passes on the options that it kept as variables. It reads `--lang` as `-l -a -n -g`. */
function npmTook(name: OptionName): boolean {
  return (name === 'lang' ? ['long', 'all', 'global'] : [name]).every(
    (setting) => process.env[`npm_config_${setting}`],
  );
}

/** The command's name, once the call is known to fit it. */
export function validateCall({ command = '', operands, options, fault }: Arguments): CommandName {
  if (fault) throw fault;
  if (!isCommand(command)) {
    const near = nearest(command, Object.keys(COMMANDS));
    throw wrong((m) => m.unknownCommand(command, (near.length > 0 ? near : Object.keys(COMMANDS)).join(', ')));
  }
  const accepted = [...COMMON_OPTIONS, ...(COMMANDS[command].options ?? [])];
  const stray = Object.keys(options).find((name) => !accepted.includes(name as OptionName));
  if (stray) throw wrong((m) => m.optionNotFor(`--${stray}`, command));

  // Going on without the option would, say, write grades to the wrong folder.
  const swallowed = isNpmScript(command) && accepted.find((name) => options[name] === undefined && npmTook(name));
  if (swallowed) throw wrong((m) => m.swallowedByNpm(`--${swallowed}`, command));

  const expected = COMMANDS[command].operands;
  const required = expected.filter((operand) => !operand.startsWith('['));
  if (operands.length < required.length || operands.length > expected.length)
    throw wrong((m) => m.usage(`npm run ${usageOf(command)}`));
  return command;
}
