// The live page of one run of `watch`. Nothing is checked or drawn for it until a browser asks.
import type { Language } from '../base/language.ts';
import type { Course } from '../course/course.ts';
import { builtFile } from '../installation.ts';
import type { Watched } from '../student/follow.ts';
import { hintsSeen } from '../student/hints.ts';
import { type LiveServer, serveLive } from '../student/live-server.ts';
import { checkWork, type Standing } from '../student/work.ts';
import { describeError } from './errors.ts';

export interface LivePage extends Pick<LiveServer, 'address'> {
  /** `fault` is why the last check could not be made. */
  show(watched: Watched, fault?: string): void;
  open(): Promise<void>;
}

/** Undefined where this computer lets no program listen. */
export async function startLivePage(course: Course, language: Language): Promise<LivePage | undefined> {
  let watched: Watched | undefined;
  let fault: string | undefined;
  let everything: Promise<Standing[]> | undefined;

  /** The course as last checked, with what is newer in its place. `chosen` is the exercise that a reader has turned to. */
  async function standings(chosen: string | null): Promise<Standing[]> {
    everything ??= checkWork(course);
    const isOther = chosen !== null && chosen !== watched?.current?.verdict.id && course.ids.includes(chosen);
    const [other] = isOther ? await checkWork(course, [chosen]) : [];
    const newer = [watched?.current, watched?.finished, await other?.pinpointed()];
    return (await everything).map((each) => newer.find((fresh) => fresh?.verdict.id === each.verdict.id) ?? each);
  }

  async function news(query: URLSearchParams): Promise<object> {
    if (!watched) return {};
    const { current, finished } = watched;
    const chosen = query.get('exercise');
    const state = {
      courseDir: course.dir,
      current,
      finished,
      fault,
      hints: current ? hintsSeen(course, current.suite.exercise) : 0,
    };
    const { renderLiveParts } = await import('../report/html/live.ts');
    try {
      return renderLiveParts({ ...state, all: await standings(chosen) }, chosen, language);
    } catch (error) {
      everything = undefined;
      return renderLiveParts({ ...state, all: [], fault: describeError(error, language) }, null, language);
    }
  }

  async function page(): Promise<string> {
    const { renderLivePage } = await import('../report/html/live.ts');
    return renderLivePage(course, language, { style: builtFile('live.css'), script: builtFile('live.js') });
  }

  const server = await serveLive({ page, news }).catch(() => undefined);
  if (!server) return undefined;
  return {
    address: server.address,
    show(latest, latestFault) {
      if (latest.all && latest.all !== watched?.all) everything = Promise.resolve(latest.all);
      [watched, fault] = [latest, latestFault];
      server.refresh();
    },
    async open() {
      const { default: open } = await import('open');
      // Where no browser can be started, the address is on the screen to be copied.
      const browser = await open(server.newTicket()).catch(() => undefined);
      browser?.on('error', () => {});
    },
  };
}
