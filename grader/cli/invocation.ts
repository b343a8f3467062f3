import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import picocolors from 'picocolors';
import { LANGUAGES, type Language } from '../base/language.ts';
import { isInside } from '../base/paths.ts';
import { problem } from '../base/problem.ts';
import { type Course, findCourseDir, openCourse } from '../course/course.ts';
import type { Screen } from '../report/terminal/screen.ts';
import { type Arguments, isNpmScript } from './arguments.ts';
import { cliMessages } from './messages.ts';

const MAX_WIDTH = 80;

/** Accepts a locale too, such as `ja_JP.UTF-8`. */
const languageOf = (name: string): Language | undefined =>
  LANGUAGES.find((language) => new RegExp(`^${language}(?![a-z])`, 'i').test(name));

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale) ?? 'en';
}

/** One run of a command: what was typed, where, and the terminal that it was typed in. */
export class Invocation {
  readonly options: Arguments['options'];
  /** Where the person typed the command. npm runs a script in the package's folder instead. */
  readonly cwd: string;
  #course: Course | undefined;

  constructor({ command, options }: Arguments) {
    this.options = options;
    this.cwd = (isNpmScript(command) && process.env.INIT_CWD) || process.cwd();
  }

  get json(): boolean {
    return this.options.json !== undefined;
  }

  /** Opened on first use. */
  get course(): Course {
    this.#course ??= this.reopenCourse();
    return this.#course;
  }

  /** The course as it is on disk now. */
  reopenCourse(): Course {
    if (this.options.course) return openCourse(this.path(this.options.course));
    // `npm --prefix` typed in a student's clone must not take that clone, and its key files, for the course.
    const start = isInside(process.cwd(), this.cwd) ? this.cwd : process.cwd();
    return openCourse(findCourseDir(start) ?? start);
  }

  /** The language that the person asked for, as they typed it. */
  get #askedLanguage(): string {
    return this.options.lang || process.env.HANAMARU_LANG || '';
  }

  requireKnownLanguage(): void {
    const name = this.#askedLanguage;
    if (name && !languageOf(name)) throw problem(cliMessages, (m) => m.unknownLanguage(name));
  }

  /** Never throws, since errors are worded in it too. */
  get language(): Language {
    try {
      return languageOf(this.#askedLanguage) ?? this.course.settings.language ?? systemLanguage();
    } catch {
      return systemLanguage();
    }
  }

  get screen(): Screen {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : !!process.stdout.isTTY && TERM !== 'dumb');
    const width = Math.max(40, Math.min(MAX_WIDTH, process.stdout.columns || MAX_WIDTH));
    const shown = (path: string): string => {
      const way = relative(this.cwd, path) || '.';
      return way.length < path.length ? way : path;
    };
    return { width, colours: picocolors.createColors(hasColour), language: this.language, shown };
  }

  path(typed: string): string {
    return resolve(this.cwd, typed);
  }

  existingPath(typed: string): string {
    if (!existsSync(this.path(typed))) throw problem(cliMessages, (m) => m.noSuchPath(this.path(typed)));
    return this.path(typed);
  }

  print(lines: string[]): void {
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  printJson(data: unknown): void {
    // JSON leaves C1 controls as they are, and terminals obey them.
    const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
    this.print([JSON.stringify(data, null, 2).replace(/[\u007F-\u009F]/g, escaped)]);
  }
}
