import { DOUBLE, HALF, SQUARE, solver, spec, tinyCourse, zipOf } from './tiny-course.ts';

export const MARKUP = '<img src=x onerror=alert(1)><!--<script>';

const SUM = `title: The sum
task: Return the sum of xs.
function: sum
params: { xs: "number[]" }
returns: number
cases: [{ args: { xs: [${Array.from({ length: 40 }, (_, at) => 1001 + at)}] } }]`;
const IMPORTS = `import { double } from './ex01';\n${solver('square', 'return (double(x) * x) / 2;')}`;
const ENDLESS = solver('square', 'while (true) {}');

const WORK = {
  'alice/ex01.ts': DOUBLE,
  'alice/ex02.ts': SQUARE,
  'alice/ex03.ts': 'export const sum = (xs) => xs.reduce((a, b) => a + b);',
  'group #3/ex01.ts': HALF,
  'group #3/ex02.ts': IMPORTS,
  'cy/ex01.ts': HALF,
  'cy/ex02.ts': ENDLESS,
  'di/ex01.ts': HALF,
  'di/ex02.ts': ENDLESS,
  // One unknown mistake, written in two ways that differ in the last digits.
  'ed/ex02.ts': solver('square', 'return Math.sin(x) * 0.1 * 3 + Math.log(x);'),
  'flo/ex02.ts': solver('square', 'return Math.log(x) + Math.sin(x) * 0.3;'),
  'flo/ex01.ts': HALF,
  'flo/ex03.ts': 'export const sum = (xs) => 1;',
  'gus/ex01.ts': HALF,
  'gus/ex02.ts': solver('square', 'return Math.cos(x) + Math.log(x);'),
  'hal/work.7z': 'x',
  'ivy/work.7z': 'x',
  [`${MARKUP}/ex01.ts`]: solver('double', `console.log('</pre>${MARKUP}'); throw new Error('</script>${MARKUP}');`),
  'jo/ex01.ts': solver('double', "throw new Error('to do');"),
};

const ROSTER = `id,name,email
alice,Alice,
2400101,"Tanaka, Ines",it77@example.edu
2400102,"佐藤, 花子",
2400103,"García, José",
2400104,Sam Lee,
2400105,Sam Lee,
${Array.from({ length: 115 }, (_, at) => `z${at},Absent ${at},`).join('\n')}`;

const ADJUSTMENTS = `student,exercise,override,penalty,reason
gus,ex01,10,,appeal upheld
hal,total,25,,graded by hand
z1,total,,1,
z2,total,,1,
z3,total,,1,
`;

/** Graded into `en/week1` and `ja/week1`. The English grades are then adjusted. */
export async function gradeVariedClass() {
  const course = tinyCourse({
    'exercises/course.yaml': 'title: Tiny\nassignments: { week1: { exercises: [ex01, ex02, ex03] } }',
    'exercises/ex01.yaml': spec(
      'double',
      'mistakes: { halved: { en: You **halve** it. Double it., ja: 半分にしています。2 倍にしましょう。 } }',
    ),
    'exercises/ex02.yaml': spec('square', 'limits: { seconds: 1 }'),
    'exercises/ex03.yaml': SUM,
    'solutions/ex03.ts': WORK['alice/ex03.ts'],
    'roster.csv': ROSTER,
    'class.zip': await zipOf(WORK),
  });
  const grade = (language) =>
    course.grade('week1', 'class.zip', '--roster', 'roster.csv', '--lang', language, '--out', language);
  const [first] = await Promise.all(['en', 'ja'].map(grade));
  if (!first.stdout.includes('report.html')) throw new Error(first.stderr);
  course.write({ 'en/week1/adjustments.csv': ADJUSTMENTS });
  return { course, printed: (await course.run('regrade', 'week1', '--out', 'en')).stdout };
}
