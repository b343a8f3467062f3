import type { Course } from '../course/course.ts';
import type { Download } from '../downloads/hand-in.ts';
import { VERSION } from '../installation.ts';
import { nameIn } from '../sandbox/messages.ts';
import { digestOf } from '../suite/digest.ts';
import type { Suite } from '../suite/suite.ts';
import type { Results, Run } from './results.ts';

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
    const { title, contract, points } = course.exercise(id);
    return { id, title, function: nameIn(contract.entry) || undefined, max: points };
  });
  return { title: course.settings.title, path: course.dir, exercises };
}
