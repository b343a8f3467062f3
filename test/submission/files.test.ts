import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { starterOf } from '../../grader/course/starter.ts';
import { cp932, SAVED_AS } from '../support/encodings.ts';
import { tempFolder } from '../support/files.ts';
import { RIGHT, TOY_FILES, toyCourse } from '../support/toy-course.ts';
import { rawZip } from '../support/zip.ts';

const { course, dir, gradeFolder } = toyCourse();
const WRONG = 'export const mean = () => 0;';
const grade = async (files) => (await gradeFolder(tempFolder(files), ['ex01'])).ex01;
const importing = (specifier) => `export { mean } from '${specifier}';`;

describe('finding the file', () => {
  test.each([
    'Ex01.ts',
    'ex1.ts',
    'ex01 (1).ts',
    'ex01-1.ts',
    'ex01.ts.txt',
    'ex01.js',
    'ｅｘ０１.ts',
    'ex01 - コピー.ts',
    'ex_01.TS',
    'alice_ex01_final.ts',
    'work/work/ex01.ts',
    'week 1/src/ex01.ts',
    'clone-main/work/ex01.ts',
  ])('%s is graded, and named', async (file) => {
    expect(await grade({ [file]: RIGHT.ex01 })).toMatchObject({ status: 'passed', file });
  });

  test.each([
    'ex01.key.ts',
    'ex01.test.ts',
    'ex010.ts',
    'ex01.pdf',
    'solutions/ex01.ts',
    '__MACOSX/._ex01.ts',
    'node_modules/a/ex01.ts',
    '.git/ex01.ts',
  ])('%s is not the work', async (file) => {
    expect(await grade({ [file]: RIGHT.ex01 })).toMatchObject({ status: 'missing', score: 0 });
  });

  test.each([
    ['ex01.ts', 'ex01 (1).ts'],
    ['ex01 (10).ts', 'ex01 (9).ts'],
    ['ex01.ts', 'old/ex01.ts'],
    ['ex1.ts', 'ex1.js'],
  ])('%s comes before %s, which is reported', async (first, second) => {
    expect(await grade({ [first]: RIGHT.ex01, [second]: WRONG })).toMatchObject({
      status: 'passed',
      file: first,
      otherFiles: [second],
    });
  });

  test('an untouched starter gives way to any other candidate', async () => {
    const result = await grade({
      'work/ex01.ts': starterOf(course.exercise('ex01'), 'en'),
      'work/work/ex01.ts': RIGHT.ex01,
    });
    expect(result).toMatchObject({ status: 'passed', file: 'work/work/ex01.ts' });
  });

  test('in a course checkout, only the work counts', async () => {
    const checkout = { ...TOY_FILES, 'examples/class/alice/work/ex01.ts': RIGHT.ex01, '.DS_Store': '' };
    expect(await grade(checkout)).toMatchObject({ status: 'missing' });
    expect(await grade({ ...checkout, 'work/ex01.ts': WRONG, 'ex01.ts': RIGHT.ex01 })).toMatchObject({
      status: 'failed',
      file: 'work/ex01.ts',
    });
  });

  test.each(Object.entries(SAVED_AS))('source saved as %s is the same source', async (_name, save) => {
    const source = `// 平均を求める関数\nconst 表 = 'ソ表';\nif (表 !== '\\u30BD\\u8868') throw 1;\n${RIGHT.ex01}`;
    expect(await grade({ 'ex01.ts': save(source) })).toMatchObject({ status: 'passed' });
  });

  test.each(['\u001B[31m', '\u001B$B', '\0', '\u0001'])('UTF-8 that holds %j is read as UTF-8', async (control) => {
    const source = `// ${control}\nif ('平均' !== '\\u5E73\\u5747') throw 1;\n${RIGHT.ex01}`;
    expect(await grade({ 'ex01.ts': source })).toMatchObject({ status: 'passed' });
  });

  test.each(['Util.ts', 'util (1).ts', 'util.ts.txt'])('an import of ./util finds %s', async (name) => {
    expect(await grade({ 'ex01.ts': importing('./util'), [name]: RIGHT.ex01 })).toMatchObject({
      status: 'passed',
      imports: [name],
    });
  });

  test('an import never takes another numbered file for a copy of the one that it names', async () => {
    expect(
      await grade({ 'ex01.ts': importing('./util1'), 'util.ts': RIGHT.ex01, 'util2.ts': RIGHT.ex01 }),
    ).toMatchObject({ status: 'error' });
  });
});

describe("what is not the student's own", () => {
  test.each([
    ['../solutions/ex01', 'refused-import'],
    ['../beside', 'refused-import'],
    ['../../bob/ex01', 'refused-import'],
    ['./ex01.key', 'missing-import'],
    ['./ex01.key.ts', 'missing-import'],
    [join(dir, 'solutions/ex01.ts').replaceAll('\\', '/'), 'refused-import'],
  ])('an import of %s is refused', async (specifier, reason) => {
    const outside = {
      'alice/solutions/ex01.ts': RIGHT.ex01,
      'alice/beside.ts': RIGHT.ex01,
      'bob/ex01.ts': RIGHT.ex01,
      'alice/work/ex01.key.ts': RIGHT.ex01,
    };
    const { ex01 } = await gradeFolder(
      join(tempFolder({ ...outside, 'alice/work/ex01.ts': importing(specifier) }), 'alice'),
      ['ex01'],
    );
    expect(ex01).toMatchObject({ status: 'error', score: 0, loadFailure: { reason } });
  });

  test.skipIf(process.platform === 'win32').each([
    ['alice/ex01.ts', '../bob/ex01.ts', 'error'],
    ['alice/ex01.ts', 'solutions/ex01.ts', 'error'],
    ['alice/ex01.ts', 'nowhere.ts', 'error'],
    ['alice/work', 'solutions', 'error'],
    ['alice/util.ts', '../bob/ex01.ts', 'error'],
    ['alice/util', '../bob', 'error'],
    ['alice/ex01.ts', 'mine.ts', 'passed'],
    ['alice/util.ts', 'mine.ts', 'passed'],
  ])('the link %s → %s gives %s', async (link, target, status) => {
    const files = {
      'bob/ex01.ts': RIGHT.ex01,
      'bob/index.ts': RIGHT.ex01,
      'alice/solutions/ex01.ts': RIGHT.ex01,
      'alice/mine.ts': RIGHT.ex01,
    };
    const root = tempFolder({ ...files, ...(link.includes('util') && { 'alice/ex01.ts': importing('./util') }) });
    symlinkSync(target, join(root, link));
    const { ex01 } = await gradeFolder(join(root, 'alice'), ['ex01']);
    expect(ex01.status).toBe(status);
  });
});

describe("a student's zip", () => {
  const gradeZip = (entries) => grade({ 'mine.zip': rawZip(entries) });

  test.each([
    ['CP932', cp932('表ソ\\ex01.ts')],
    ['UTF-8 without the flag', Buffer.from('表ソ/ex01.ts')],
  ])('is graded, with names in %s', async (_name, name) => {
    expect(await gradeZip([[name, RIGHT.ex01]])).toMatchObject({ status: 'passed', file: 'mine.zip/表ソ/ex01.ts' });
  });

  test.each([
    ['half-width kana', cp932('ｻﾄｳﾊﾅｺ/ex01.ts'), undefined, 'ｻﾄｳﾊﾅｺ'],
    ['GBK with a second name', Buffer.from('\xD5\xC5\xCE\xB0/ex01.ts', 'latin1'), '张伟/ex01.ts', '张伟'],
    ['UTF-8 with a control byte', Buffer.from('山\u001B/ex01.ts'), undefined, '山\u001B'],
  ])('has a name in %s read right', async (_name, bytes, unicodeName, folder) => {
    expect((await gradeZip([[bytes, RIGHT.ex01, { unicodeName }]])).file).toBe(`mine.zip/${folder}/ex01.ts`);
  });

  test('may hold a checkout, whose files import each other', async () => {
    const entries = [
      ['c/work/ex01.ts', importing('./lib/a')],
      ['c/work/lib/a.ts', RIGHT.ex01],
      ['c/solutions/ex01.ts', WRONG],
      ['__MACOSX/c/._ex01.ts', ''],
    ];
    expect(await gradeZip(entries)).toMatchObject({ status: 'passed', otherFiles: undefined });
  });

  test.each([
    ['a path that leaves it', ['../ex01.ts', RIGHT.ex01], { status: 'error', loadFailure: { reason: 'refused-link' } }],
    ['an absolute path', ['/tmp/ex01.ts', RIGHT.ex01], { status: 'error', loadFailure: { reason: 'refused-link' } }],
    [
      'a link',
      ['ex01.ts', '../solutions/ex01.ts', { isLink: true }],
      { status: 'error', loadFailure: { reason: 'refused-link' } },
    ],
    [
      'a huge expansion',
      ['ex01.ts', '', { size: 4e9 }],
      { status: 'error', loadFailure: { reason: 'file-too-large' } },
    ],
    ['a size that lies', ['ex01.ts', Buffer.alloc(5e7), { size: 10 }], { status: 'ungraded', score: null }],
    [
      'a bad checksum',
      ['ex01.ts', RIGHT.ex01, { crc: 1 }],
      { status: 'ungraded', score: null, trouble: { detail: 'bad checksum' } },
    ],
  ])('with %s has that part refused, and the rest graded', async (_name, entry, refusal) => {
    const { ex01, ex02 } = await gradeFolder(tempFolder({ 'mine.zip': rawZip([entry, ['ex02.ts', RIGHT.ex02]]) }));
    expect(ex01).toMatchObject(refusal);
    expect(ex02.status).toBe('passed');
  });

  test('that cannot be read leaves what it may hold ungraded, never 0', async () => {
    const { ex01, ex02 } = await gradeFolder(tempFolder({ 'mine.zip': 'not a zip', 'ex02.ts': RIGHT.ex02 }));
    expect(ex01).toMatchObject({ status: 'ungraded', score: null, trouble: { path: 'mine.zip' } });
    expect(ex02.status).toBe('passed');
  });
});

describe('limits', () => {
  const nested = (depth) => rawZip([depth === 1 ? ['ex01.ts', RIGHT.ex01] : ['inner.zip', nested(depth - 1)]]);
  const many = Array.from({ length: 10_001 }, (_, index) => [`junk/${index}.txt`, '']);

  test.each([
    ['zipNesting', { 'a.zip': nested(4) }],
    ['zipTotalMB', { 'a.zip': rawZip([['inner.zip', '', { size: 4e9 }]]) }],
    ['folderDepth', { [`${'d/'.repeat(21)}ex01.ts`]: RIGHT.ex01 }],
    ['files', { 'a.zip': rawZip([...many, ['z/z/ex01.ts', RIGHT.ex01]]) }],
  ])('past %s, the work is ungraded and the limit is named', async (name, files) => {
    expect(await grade(files)).toMatchObject({ status: 'ungraded', score: null, trouble: { limit: { name } } });
  });

  test('just within them, it is graded', async () => {
    expect(await grade({ 'a.zip': nested(3) })).toMatchObject({ status: 'passed' });
    expect(await grade({ 'ex01.ts': `${RIGHT.ex01}/*${' '.repeat(4e6)}*/` })).toMatchObject({ status: 'passed' });
  });

  test('a source file over 4 MB is an error', async () => {
    expect(await grade({ 'ex01.ts': `${RIGHT.ex01}/*${' '.repeat(4.2e6)}*/` })).toMatchObject({
      loadFailure: { reason: 'file-too-large' },
    });
  });
});
