import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import pMap from 'p-map';
import Papa from 'papaparse';
import { gradeStudent } from '../../classroom/grade-student.ts';
import type { Download } from '../../classroom/hand-in.ts';
import { FORMAT, type Results } from '../../classroom/results.ts';
import { describeCourse, describeRun } from '../../classroom/run.ts';
import { resolveId } from '../../course/course.ts';
import { fullSuites } from '../../judge/build-suite.ts';
import { printableLine } from '../../report/terminal/layout.ts';
import { statusMark } from '../../report/terminal/screen.ts';
import { layersInForce } from '../../sandbox/launch.ts';
import { diskFolder } from '../../submission/disk.ts';
import { nameMatcher } from '../../submission/file-names.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { course, options, screen } = invocation;
  const path = invocation.existingPath(invocation.operands[0] as string);
  const out = options.out ? invocation.path(options.out) : join(course.dir, 'grades');
  const ids = options.only?.split(',').map((id) => resolveId(course, id)) ?? course.ids;
  const root = diskFolder(path);
  const isOne = root.entries().some(({ name }) => nameMatcher(course.ids)(name));
  const folders = isOne ? [root] : root.entries().filter((entry) => entry.kind === 'folder');
  const handIns = folders.map((folder) => ({ id: folder.name, folder }));
  const download: Download = { layout: isOne ? 'student' : 'folders', handIns, leftOut: [] };

  const suites = await fullSuites(course, ids);
  const concurrency = Number(options.jobs ?? availableParallelism() + 1);
  const students = await pMap(handIns, (handIn) => gradeStudent(course, suites, handIn, 0), { concurrency });
  const runs = [describeRun(path, download, suites, layersInForce(course.memoryMB))];
  const results: Results = {
    format: FORMAT,
    course: describeCourse(course, ids),
    runs,
    files: ['grades.csv'],
    students,
  };

  const data = students.map(({ id, score, exercises }) => [id, ...exercises.map((each) => each.score), score]);
  writeFileSync(join(out, 'results.json'), JSON.stringify(results));
  writeFileSync(join(out, 'grades.csv'), Papa.unparse([['id', ...ids, 'total'], ...data], { escapeFormulae: true }));
  invocation.print(
    students.map(
      ({ id, score, exercises }) =>
        `${exercises.map(({ status }) => statusMark(status, screen)).join('')} ${printableLine(id)} ${score}`,
    ),
  );
  return students.some(({ score }) => score === null) ? 2 : 0;
}
