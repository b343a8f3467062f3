import { parseArgs } from 'node:util';
import { nearest } from '../base/nearest.ts';
import { type Problem, problem } from '../base/problem.ts';
import {
  bareName,
  COMMANDS,
  COMMON_OPTIONS,
  type CommandName,
  isCommand,
  isOptional,
  OPTIONS,
  type OptionName,
  usageOf,
  valueNameOf,
} from './command-table.ts';
import { type CliMessages, cliMessages } from './messages.ts';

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
  const names = Object.keys(OPTIONS) as OptionName[];
  const types = names.map((name) => [name, { type: valueNameOf(name) ? 'string' : 'boolean' } as const]);
  const config = { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } } as const;
  const { positionals, tokens } = parseArgs({ args, options: config, strict: false, tokens: true });
  const parsed: Arguments = { command: positionals[0], operands: positionals.slice(1), options: {} };

  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    const name = names.find((each) => each === token.name);
    const hasValue = !!value && (inlineValue || !value.startsWith('--'));
    if (!name) parsed.fault ??= wrong((m) => m.unknownOption(rawName));
    else if (valueNameOf(name) && !hasValue) parsed.fault ??= wrong((m) => m.needsValue(rawName));
    else if (!valueNameOf(name) && value !== undefined) parsed.fault ??= wrong((m) => m.takesNoValue(rawName));
    else parsed.options[name] = value ?? '';
  }
  return parsed;
}

/** Whether npm started this very command, and not some other script that happens to run it. */
export const isNpmScript = (command: string | undefined): boolean =>
  command !== undefined && process.env.npm_lifecycle_event === command;

/** npm passes on the options that it kept as variables. It reads `--lang` as `-l -a -n -g`. */
function npmTook(name: OptionName): boolean {
  const settings = name === 'lang' ? ['long', 'all', 'global'] : [name];
  return settings.every((setting) => process.env[`npm_config_${setting}`]);
}

/** The command's name, once the call is known to fit it. */
export function validateCall({ command = '', options, fault }: Arguments): CommandName {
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

  return command;
}

/** The operands by name. Where there are fewer than all, the last optional ones are those left out. */
export function nameOperands(command: CommandName, given: string[]): Record<string, string | undefined> {
  const declared = COMMANDS[command].operands;
  const optional = declared.filter(isOptional);
  const optionalGiven = given.length - (declared.length - optional.length);
  if (optionalGiven < 0 || optionalGiven > optional.length) throw wrong((m) => m.usage(`npm run ${usageOf(command)}`));
  const present = declared.filter((operand) => !optional.slice(optionalGiven).includes(operand));
  return Object.fromEntries(present.map((operand, index) => [bareName(operand), given[index]]));
}
