import { createHash } from 'node:crypto';
import type { Course } from '../course/course.ts';
import { VERSION } from '../installation.ts';
import type { Suite } from '../judge/suite.ts';
import type { Download } from './hand-in.ts';
import type { Results, Run } from './results.ts';

/** Changes whenever the same code could get another score. */
export function digestOf({ exercise: { signature, points, limits }, visible, hidden }: Suite): string {
  const cases = [visible, hidden].map((list) =>
    list.map(({ input, tolerance, expected }) => [input, tolerance, expected]),
  );
  const text = JSON.stringify([signature?.name, points, limits, cases]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function describeRun(path: string, { layout, leftOut }: Download, suites: Suite[], layers: string[]): Run {
  return {
    at: new Date().toISOString(),
    path,
    layout,
    hanamaru: VERSION,
    node: process.versions.node,
    platform: `${process.platform}-${process.arch}`,
    layers,
    suites: Object.fromEntries(suites.map((suite) => [suite.exercise.id, digestOf(suite)])),
    leftOut,
  };
}

export function describeCourse(course: Course, ids: string[]): Results['course'] {
  const exercises = ids.map((id) => {
    const { title, signature, points } = course.exercise(id);
    return { id, title, function: signature?.name, max: points };
  });
  return { title: course.settings.title, path: course.dir, exercises };
}
