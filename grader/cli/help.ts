import { isStudentCopy, STUDENT_COMMANDS } from '../installation.ts';
import { definitions, indent, paragraphs } from '../report/terminal/layout.ts';
import type { Screen } from '../report/terminal/screen.ts';
import {
  COMMANDS,
  COMMON_OPTIONS,
  type CommandName,
  isCommand,
  OPTIONS,
  type OptionName,
  usageOf,
  valueNameOf,
} from './command-table.ts';
import { cliMessages } from './messages.ts';

/** The help for one command, or for all. */
export function renderHelp(command: string | undefined, { language, colours, width }: Screen): string[] {
  const m = cliMessages[language];
  const offered = isStudentCopy() ? STUDENT_COMMANDS : (Object.keys(COMMANDS) as CommandName[]);
  const commands = isCommand(command) ? [command] : offered;
  const accepted = [...COMMON_OPTIONS, ...commands.flatMap((name) => COMMANDS[name].options ?? [])];
  const options = (Object.keys(OPTIONS) as OptionName[]).filter((name) => accepted.includes(name));
  const list = (heading: string, rows: [string, string][]): string[] => [
    colours.bold(heading),
    ...indent(definitions(rows, width - 2)),
  ];
  return paragraphs(
    [`hanamaru: ${m.summary}`],
    list(
      m.commandsHeading,
      commands.map((name) => [usageOf(name), COMMANDS[name][language]]),
    ),
    list(
      m.optionsHeading,
      options.map((name) => [`--${name} ${valueNameOf(name) ?? ''}`, OPTIONS[name][language]]),
    ),
  );
}
