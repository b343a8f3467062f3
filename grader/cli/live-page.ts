// The live page of one run of `watch`. Nothing is checked or drawn for it until a browser asks.
import type { Language } from '../base/language.ts';
import type { Course } from '../course/course.ts';
import { builtFile } from '../installation.ts';
import type { Place } from '../student/follow.ts';
import { hintsSeen } from '../student/hints.ts';
import { type LiveServer, serveLive } from '../student/live-server.ts';
import { checkWork, type Standing } from '../student/work.ts';
import { describeError } from './errors.ts';

export interface LivePage extends Pick<LiveServer, 'address'> {
  /** `fault` is why the last check could not be made. */
  show(place: Place, fault?: string): void;
}

/** Undefined where this computer lets no program listen. */
export async function startLivePage(course: Course, language: Language): Promise<LivePage | undefined> {
  const renderer = () => import('../report/html/live.ts');
  let latest: { place: Place; fault?: string } = { place: {} };
  let everything: Promise<Standing[]> | undefined;

  async function news(query: URLSearchParams): Promise<object> {
    const {
      place: { current, finished, passed },
      fault,
    } = latest;
    if (!current && passed === undefined && !fault) return {};
    const chosen = query.get('exercise');
    const { renderLiveParts } = await renderer();
    try {
      everything ??= checkWork(course);
      const fresh = [
        current,
        finished,
        ...(chosen && chosen !== current?.verdict.id && course.ids.includes(chosen) ? await checkOne(chosen) : []),
      ];
      const all = (await everything).map(
        (each) => fresh.find((other) => other?.verdict.id === each.verdict.id) ?? each,
      );
      const hints = current ? hintsSeen(course, current.suite.exercise) : 0;
      return renderLiveParts({ courseDir: course.dir, all, current, finished, hints, fault }, chosen, language);
    } catch (error) {
      everything = undefined;
      return renderLiveParts(
        { courseDir: course.dir, all: [], current, hints: 0, fault: describeError(error, language) },
        null,
        language,
      );
    }
  }
  const checkOne = async (id: string): Promise<Standing[]> =>
    Promise.all((await checkWork(course, [id])).map((each) => each.pinpointed()));
  const page = async (): Promise<string> =>
    (await renderer()).renderLivePage(course, language, { style: builtFile('live.css'), script: builtFile('live.js') });

  const server = await serveLive({ page, news }).catch(() => undefined);
  return (
    server && {
      address: server.address,
      show(place, fault) {
        if (place.all) everything = Promise.resolve(place.all);
        latest = { place, fault };
        server.refresh();
      },
    }
  );
}
