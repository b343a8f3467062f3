import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDownload } from '../../grader/downloads/open.ts';
import { OUTPUT } from '../../grader/gradebook/output-names.ts';
import { Submission } from '../../grader/submission/submission.ts';
import { tempFolder } from '../support/files.ts';
import { zipOf } from '../support/tiny-course.ts';

const IDS = ['ex01', 'ex02', 'ex03'];
const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, path]));

/** Who is found in the folder `given`, with the text of each answer in each hand-in. */
async function find(files, { as = undefined, given = 'given', out = 'grades', links = {} } = {}) {
  const inside = Object.entries(Array.isArray(files) ? filesAt(files) : files);
  const dir = tempFolder({
    'solutions/ex01.ts': '',
    ...Object.fromEntries(inside.map(([path, text]) => [`given/${path}`, text])),
  });
  for (const [name, target] of Object.entries(links))
    symlinkSync(join(dir, target), join(dir, 'given', name), 'junction');
  const { layout, senders, leftOut } = await openDownload(
    { dir, files: IDS },
    {
      path: join(dir, given),
      as,
      output: { dir: join(dir, out), names: Object.values(OUTPUT) },
      knownIds: new Set(),
      commandWith: (reading) => `grade --as ${reading}`,
    },
  );
  const work = {};
  for (const { id, handIns } of senders) {
    work[id] = [];
    for (const { folder } of handIns) {
      const submission = await Submission.search(folder, IDS);
      for (const found of IDS.flatMap((each) => submission.inventory.candidates.get(each)?.[0] ?? []))
        work[id].push((await submission.read(found)).text ?? 'refused');
    }
  }
  return { layout, senders, ids: senders.map(({ id }) => id), work, leftOut: leftOut.map(({ path }) => path) };
}

test.each([
  ['loose files', ['ex01.ts', 'ex02.ts']],
  ['a work folder', ['work/ex01.ts', 'README.md', 'notes/a.txt']],
  ['a folder for each exercise', ['ex01/ex01.ts', 'ex02/ex02.ts', 'ex03/ex03.ts']],
  ['a titled folder for each exercise', ['01-line/ex01.ts', 'Exercise 3 mse/ex03.ts']],
  ['a folder for each week', ['week1/ex01.ts', 'week2/ex02.ts']],
  ['older tries beside the work', ['ex01.ts', 'ex02.ts', 'old/ex01.ts', 'backup/ex02.ts']],
  [
    'a course checkout',
    ['exercises/ex01.yaml', 'work/ex01.ts', 'solutions/ex01.ts', 'examples/class/a/ex01.ts', 'x/ex01.ts'],
  ],
  ['a dated file name', ['ex01.ts', 'ex03_2027_01_02.ts']],
  ['no answer at all', ['essay.docx']],
])("%s is one student's", async (_, paths) => {
  expect(await find(paths)).toMatchObject({ layout: 'student', ids: ['given'] });
});

test.each([
  ['a class of one', ['alice/ex01.ts'], ['alice']],
  ['a class of one who nests', ['alice/project/ex01.ts'], ['alice']],
  ['students with different exercises', ['s1/ex01.ts', 's2/ex02.ts'], ['s1', 's2']],
  ['students known by number', ['01/ex01.ts', '02/ex01.ts', '02/ex02.ts'], ['01', '02']],
  ['clones named after the exercise', ['ex03-alice/ex03.ts', 'ex03-bob/ex03.ts'], ['ex03-alice', 'ex03-bob']],
  [
    'students with awkward names',
    ['work/ex01.ts', 'solutions/ex01.ts', 'ex03/ex01.ts', 'al/ex01.ts'],
    ['al', 'ex03', 'solutions', 'work'],
  ],
  ['wrappers', ['a/b/alice/ex01.ts', 'a/b/bob/ex01.ts'], ['alice', 'bob']],
  ['a wrapper named like a part', ['week3/alice/ex01.ts', 'week3/bob/ex01.ts'], ['alice', 'bob']],
  ['sections', ['A/alice/ex01.ts', 'A/bob/ex01.ts', 'B/cy/ex01.ts', 'B/di/ex01.ts'], ['alice', 'bob', 'cy', 'di']],
  [
    'sections with a namesake',
    ['secA/abe/ex01.ts', 'secA/sato/ex01.ts', 'secB/kato/ex01.ts', 'secB/sato/ex01.ts'],
    ['abe', 'kato', 'secA/sato', 'secB/sato'],
  ],
  ['one who keeps two tries', ['al/a/ex01.ts', 'al/b/ex01.ts', 'bo/ex01.ts', 'cy/ex01.ts'], ['al', 'bo', 'cy']],
  ['folders with no work', ['alice/ex01.ts', 'bob/.keep', 'cy/essay.docx'], ['alice', 'bob', 'cy']],
  ['e-mail addresses', ['a1@uni.edu/ex01.ts', 'b2@uni.edu/ex01.ts'], ['a1@uni.edu', 'b2@uni.edu']],
  ['a student with a dated file name', ['al/ex03_2027_01_02.ts', 'bo/ex01.ts'], ['al', 'bo']],
])('every student is found among %s', async (_, paths, ids) => {
  expect(await find(paths)).toMatchObject({ layout: 'folders', ids, leftOut: [] });
});

test('stray files are listed, and clutter is not', async () => {
  const found = await find(['ex03.ts', 'README.md', '.DS_Store', '__MACOSX/._ex03.ts', 'alice/ex03.ts', 'bob/ex03.ts']);
  expect(found).toMatchObject({ ids: ['alice', 'bob'], leftOut: ['ex03.ts', 'README.md'] });
});

test.each([
  ['names before the exercise', ['alice_ex03.ts', 'alice_util.ts', 'bob_ex03.ts'], 'files', ['alice', 'bob']],
  ['names after it', ['ex03-alice.ts', 'ex01-bob.ts', 'ex03-bob (1).ts'], 'files', ['alice', 'bob']],
  ['manaba', ['2600123@s2600123@ex03.ts', '2600124@s.sato@ex03.ts'], 'manaba', ['2600123', '2600124']],
  [
    'Blackboard in Chinese',
    ['第3周_al_尝试_2027-01-02-09-30-00_ex03.ts', '第3周_bo_尝试_2027-01-02-09-31-00_ex03.ts'],
    'blackboard',
    ['al', 'bo'],
  ],
  [
    'Canvas, anonymous and late',
    ['anon_Ab3xY_90017_ex01.ts', 'LATE_anon_Zt5mP_90019_ex01.ts'],
    'canvas',
    ['Ab3xY', 'Zt5mP'],
  ],
])('a flat folder gives one student each: %s', async (_, paths, layout, ids) => {
  expect(await find(paths)).toMatchObject({ layout, ids, leftOut: [] });
});

test.each([
  ['an answer beside one folder', ['ex03.ts', 'monday/ex03.ts'], { student: ['given'], class: ['monday'] }],
  ['files with titles', ['ex01_line.ts', 'ex02_errors.ts'], { student: ['given'], class: ['errors', 'line'] }],
  [
    'folders that all hold the same folders',
    ['al/a/ex01.ts', 'al/b/ex01.ts', 'bo/a/ex01.ts', 'bo/b/ex01.ts'],
    { class: ['al', 'bo'], sections: ['al/a', 'al/b', 'bo/a', 'bo/b'] },
  ],
])('%s is not guessed at, and each command that is offered works', async (_, paths, readings) => {
  const { message } = await find(paths).catch((error) => error);
  expect(message.match(/(?<=grade --as )\w+/g)).toEqual(Object.keys(readings));
  for (const [as, ids] of Object.entries(readings)) expect((await find(paths, { as })).ids).toEqual(ids);
});

test('--as settles what the names cannot', async () => {
  expect((await find(['a/ex01.ts', 'b/ex02.ts'], { as: 'student' })).ids).toEqual(['given']);
  expect((await find(['lab1/ex01.ts', 'lab2/ex01.ts'], { as: 'class' })).ids).toEqual(['lab1', 'lab2']);
});

test("the output folder is no student, unless it is a student's", async () => {
  const files = ['alice/ex01.ts', 'bob/ex01.ts', 'out/a/results.json', 'out/a/feedback/alice.html'];
  expect(await find(files, { out: 'given/out/a' })).toMatchObject({ ids: ['alice', 'bob'], leftOut: [] });
  expect((await find(files, { out: 'given/bob' })).ids).toContain('bob');
  const inPlace = await find(['alice/ex01.ts', 'results.json', 'feedback/alice.html'], { out: 'given' });
  expect(inPlace).toMatchObject({ ids: ['alice'], leftOut: [] });
});

test('linked folders are students, but none may lead to the solutions', async () => {
  const links = { bob: 'given/alice', eve: 'solutions', gone: 'nowhere' };
  const { work } = await find(['alice/ex01.ts'], { links });
  expect(work).toEqual({ alice: ['alice/ex01.ts'], bob: ['alice/ex01.ts'], eve: IDS.map(() => 'refused'), gone: [] });
});

test("students' zips are students, even beside a folder of the same name", async () => {
  const zip = await zipOf({ 'hw/ex01.ts': 'zipped' });
  const { work } = await find({ 'alice.zip': zip, 'bob.zip': zip, 'bob/ex01.ts': 'plain' });
  expect(work).toEqual({ alice: ['zipped'], bob: ['plain'], 'bob.zip': ['zipped'] });
});

test("a zip's own folder is a wrapper, even around one student", async () => {
  const files = { 'late.zip': await zipOf({ 'late/alice/ex01.ts': '' }) };
  expect((await find(files, { given: 'given/late.zip' })).ids).toEqual(['alice']);
});

describe('an LMS download', () => {
  const canvas = ['al_4101_90001_ex01.ts', 'bo_4102_90002_ex01.ts'];

  test('is found in a folder or a zip beside other work', async () => {
    const { ids } = await find({ 'submissions.zip': await zipOf(filesAt(canvas)), 'cy/ex01.ts': '' });
    expect(ids).toEqual(['4101', '4102', 'cy']);
    expect((await find([...canvas, 'cy/ex01.ts'])).ids).toEqual(['4101', '4102', 'cy']);
    expect((await find(canvas.map((name) => `hw1/${name}`))).ids).toEqual(['4101', '4102']);
  });

  test("from Canvas is read right when names and files' names hold numbers", async () => {
    const names = [
      ...canvas,
      'kim_2_4103_90003_ex01.ts',
      'lee_4104_90004_2600123_ex01.ts',
      'ito_2600124_4105_90005_ex01.ts',
    ];
    expect((await find(names)).ids).toEqual(['4101', '4102', '4103', '4104', '4105']);
  });

  test("from Blackboard has underscores in titles and in students' ids", async () => {
    const at = (id) => `Week_3_${id}_attempt_2027-01-02-09-30-00`;
    expect((await find([`${at('t_ito')}_ex01.ts`, `${at('k_ito')}_ex01.ts`])).ids).toEqual(['k_ito', 't_ito']);
    const alone = await find({ [`${at('t_ito')}_ex01.ts`]: '', [`${at('t_ito')}.txt`]: 'Name: Taro Ito (t_ito)\r\n' });
    expect(alone.senders).toMatchObject([{ id: 't_ito', name: 'Taro Ito' }]);
  });

  test("keeps its student's id when one folder of it is graded alone", async () => {
    const folder = 'Al_5521_assignsubmission_file';
    expect((await find([`${folder}/ex01.ts`], { given: `given/${folder}` })).ids).toEqual(['5521']);
  });
});
