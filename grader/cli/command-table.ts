import type { CliMessages } from '../text/messages/cli.ts';

export type CommandName = keyof CliMessages['commands'];
export type OptionName = keyof CliMessages['options'];

/** 0: all is well. 1: `check` or `verify` found a failure. 2: a wrong call, a broken spec or the grader's own fault. */
export type ExitStatus = 0 | 1 | 2;

interface Command {
  /** As the help shows them. Those in brackets may be left out. */
  operands: string[];
  /** Besides the common ones. */
  options?: OptionName[];
}

export const COMMANDS: Record<CommandName, Command> = {
  check: { operands: ['[ID]', '[PATH]'], options: ['json'] },
  show: { operands: ['[ID]'] },
  hint: { operands: ['[ID]'] },
  watch: { operands: ['[ID]'] },
  grade: { operands: ['PATH'], options: ['json', 'out', 'only', 'roster', 'column', 'as', 'merge', 'jobs'] },
  replay: { operands: ['STUDENT', 'ID'], options: ['json', 'out'] },
  verify: { operands: ['[ID]'], options: ['json'] },
  new: { operands: ['ID'] },
  release: { operands: ['DIR'] },
  gradescope: { operands: ['[ZIP]'] },
  init: { operands: ['DIR'] },
};

/** What each option's value is called in the help. Empty for a switch. */
export const OPTIONS: Record<OptionName, string> = {
  course: 'DIR',
  lang: 'en|ja',
  json: '',
  out: 'DIR',
  only: 'ID,ID',
  roster: 'FILE',
  column: 'NAME',
  as: 'student|class',
  merge: '',
  jobs: 'N',
  help: '',
  version: '',
};

export const COMMON_OPTIONS: OptionName[] = ['course', 'lang', 'help', 'version'];

export const isCommand = (name: string | undefined): name is CommandName =>
  name !== undefined && Object.hasOwn(COMMANDS, name);

export const usageOf = (name: CommandName): string => [name, ...COMMANDS[name].operands].join(' ');
