// A term of three weeks in each system. Every expected number is worked out in the comments.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openZip } from '../../grader/submission/zip.ts';
import { participant, SYSTEMS } from '../support/systems.ts';
import { DOUBLE, HALF, SQUARE, solver, spec, tinyCourse, unwrapped } from '../support/tiny-course.ts';

const QUADRUPLE = `import { double } from './ex01';\n${solver('quadruple', 'return double(double(x));')}`;
const CUBE = solver('cube', 'return x ** 3;');
const WRONG_CUBE = solver('cube', 'return x * x * 3;');

const TERM = {
  'exercises/course.yaml': `title: Tiny
assignments:
  week1: { exercises: [ex01, ex02], due: 2027-01-10T23:59+09:00, late: { percentPerDay: 10 } }
  week2: { exercises: [ex03], due: 2027-01-17T23:59+09:00, late: { percentPerDay: 10 }, manual: { style: 2 } }
  week3: { exercises: [ex04], due: 2027-01-24T23:59+09:00 }
`,
  'exercises/ex03.yaml': spec('quadruple'),
  'solutions/ex03.ts': QUADRUPLE,
  'exercises/ex04.yaml': spec('cube'),
  // The reference is wrong at first.
  'solutions/ex04.ts': WRONG_CUBE,
};

const PERFECT = { 'ex01.ts': DOUBLE, 'ex02.ts': SQUARE };
const ADJUSTMENTS = 'student,exercise,override,penalty,reason,bonus,due,comment\n';

async function namesIn(path) {
  const zip = await openZip('', readFileSync(path));
  const walk = (folder, above) =>
    folder
      .entries()
      .flatMap((each) => (each.kind === 'folder' ? walk(each, `${each.name}/`) : [[above + each.name, each]]));
  return Object.fromEntries(
    await Promise.all(walk(zip, '').map(async ([name, file]) => [name, String(await file.read())])),
  );
}

test.each(Object.keys(SYSTEMS))('a term in %s', async (id) => {
  const system = SYSTEMS[id];
  const course = tinyCourse(TERM);
  // manaba takes our points as they are. The others' columns are out of `max`.
  const isScaled = id !== 'manaba';
  // Canvas gives no times, and takes its own penalty.
  const chargesLateness = id !== 'canvas';

  const uploaded = (week) => system.uploaded(readFileSync(join(course.dir, `grades/week${week}`, system.upload)), week);
  async function grade(week, max, handIns, groups = undefined) {
    const files = await system.exported({ week, handIns, groups, max });
    course.write(files);
    const run = await course.grade(
      `week${week}`,
      'download.zip',
      ...(files['sheet.csv'] ? ['--roster', 'sheet.csv'] : []),
    );
    expect(run).toMatchObject({ status: 0, stderr: '' });
    return unwrapped(run.stdout);
  }

  // Week 1 is out of 20, and its column out of 100. Bo has 0 + 10. Cy is two days late: 20 less 20%. Di is absent.
  const ann = { by: 'ann', at: '2027-01-10 23:59', files: PERFECT };
  const cy = { by: 'cy', at: '2027-01-12 09:30', late: true, files: PERFECT };
  const bo = { by: 'bo', at: '2027-01-08 10:00', files: { 'ex01.ts': HALF, 'ex02.ts': SQUARE } };
  const first = await grade(1, 100, [ann, bo, cy]);
  const cyFirst = isScaled ? (chargesLateness ? '80' : '100') : '16';
  expect(await uploaded(1)).toEqual(
    isScaled ? { ann: '100', bo: '50', cy: cyFirst } : { ann: '20', bo: '10', cy: cyFirst },
  );
  expect(first).toMatch(new RegExp(`Back to ${id} grades.week1.${system.upload} In `, 'i'));

  // Bo hands in ex01 alone again, in time: 10 + the earlier 10.
  await grade(1, 100, [ann, { by: 'bo', at: '2027-01-09 10:00', files: { 'ex01.ts': DOUBLE } }, cy]);
  expect(await uploaded(1)).toEqual(
    isScaled ? { ann: '100', bo: '100', cy: cyFirst } : { ann: '20', bo: '20', cy: cyFirst },
  );

  // Week 2 is out of 10 + 2 for style, and its column out of 6. ex03 imports last week's ex01, which Di never wrote.
  // Bo misses the week. Ann is three days late, and Cy's lateness of last week is forgotten.
  const second = await grade(2, 6, [
    { by: 'ann', at: '2027-01-20 12:00', late: true, files: { 'ex03.ts': QUADRUPLE } },
    { by: 'cy', at: '2027-01-17 12:00', files: { 'ex03.ts': QUADRUPLE } },
    { by: 'di', at: '2027-01-17 12:00', files: { 'ex03.ts': QUADRUPLE } },
  ]);
  expect(second).toContain('Not uploaded until these points are in adjustments.csv');
  expect(await uploaded(2)).toEqual({});

  // Ann's extension leaves her one day late: 12 less 10% is 10.8. Cy has 10 + 1. Di has 0 + 2, and 1 as a bonus.
  course.write({
    'grades/week2/adjustments.csv': `${ADJUSTMENTS}ann,style,2\nann,total,,,in hospital,,2027-01-19\ncy,style,1,,,,,Name your variables.\ndi,style,2\ndi,total,,,,1\n`,
  });
  expect(await course.run('regrade', 'week2')).toMatchObject({ status: 0, stderr: '' });
  const annSecond = isScaled ? (chargesLateness ? '5.4' : '6') : '10.8';
  expect(await uploaded(2)).toEqual(
    isScaled ? { ann: annSecond, cy: '5.5', di: '1.5' } : { ann: annSecond, cy: '11', di: '3' },
  );

  // Week 3 is out of 10, and its column out of 30. Ann and Bo are a group, and right; Cy has the reference's mistake.
  // The two agree on x = 3 alone, one case of three.
  const handIns = [
    { by: 'bo', at: '2027-01-24 12:00', files: { 'ex04.ts': CUBE } },
    { by: 'cy', at: '2027-01-24 12:00', files: { 'ex04.ts': WRONG_CUBE } },
  ];
  await grade(3, 30, handIns, { 'Team A': ['ann', 'bo'] });
  const [third, full] = isScaled ? ['10', '30'] : ['3.33', '10'];
  expect(await uploaded(3)).toEqual({ ann: third, bo: third, cy: full });

  course.write({ 'solutions/ex04.ts': CUBE });
  expect(unwrapped((await course.run('regrade', 'week3')).stdout)).toContain('ex04 3.33 → 10, total 3.33 → 10');
  expect(await uploaded(3)).toEqual({ ann: full, bo: full, cy: third });

  const term = course
    .sheet('grades/term.csv')
    .map(({ name, week1, week2, week3, total, max }) => [
      name.match(/Ann|Bo\b|Cy|Di\b/)[0],
      week1,
      week2,
      week3,
      total,
      max,
    ]);
  expect(term).toEqual([
    chargesLateness ? ['Ann', '20', '10.8', '10', '40.8', '42'] : ['Ann', '20', '12', '10', '42', '42'],
    ['Bo', '20', '0', '10', '30', '42'],
    chargesLateness ? ['Cy', '16', '11', '3.33', '30.33', '42'] : ['Cy', '20', '11', '3.33', '34.33', '42'],
    ['Di', '0', '3', '0', '3', '42'],
  ]);
  expect(course.read('grades/index.html')).toMatch(/latest 3 assignments.*?Di.*latest assignment<.*?Cy/s);

  const zip = join(course.dir, 'grades/week2/feedback.zip');
  const expected = {
    canvas: ['x_4101_1201200', 'x_4103_1171200', 'x_4104_1171200'].map((start) => `${start}0_feedback.txt`),
    moodle: [0, 2, 3].map((index) => `x_${participant(2, index)}_assignsubmission_file/feedback.html`),
  }[id];
  expect(existsSync(zip)).toBe(expected !== undefined);
  if (!expected) return;
  const feedback = await namesIn(zip);
  expect(Object.keys(feedback).sort()).toEqual(expected.toSorted());
  expect(feedback[expected[1]]).toContain('Name your variables.');
  expect(Object.values(feedback).join()).not.toContain('hospital');
});
