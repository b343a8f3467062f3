import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { markdownToHtml } from '../../grader/report/markdown.ts';
import { bundled, gradeSource } from '../support/grading';
import { fixtures } from './fixtures';
import { edit } from './fixtures/edit';

const exercises = new URL('../../exercises/', import.meta.url);
const ids = readdirSync(exercises)
  .filter((file) => file !== 'course.yaml')
  .map((file) => file.replace('.yaml', ''));

describe.each(ids)('%s', (id) => {
  const { sound, mistaken } = fixtures[id];
  const spec = parse(readFileSync(new URL(`${id}.yaml`, exercises), 'utf8'));

  test.each(Object.keys(sound))('gives full marks to: %s', async (method) => {
    const result = await gradeSource(id, sound[method]);
    expect(result).toMatchObject({ status: 'passed', score: 10, max: 10 });
    expect(result.diagnosis).toBeUndefined();
  });

  test.each(Object.keys(mistaken))('names the mistake %s', async (mistake) => {
    expect(await gradeSource(id, mistaken[mistake])).toMatchObject({ status: 'failed', diagnosis: { id: mistake } });
  });

  test('has a submission for each mistake of its spec', () => {
    expect(Object.keys(mistaken).sort()).toEqual(Object.keys(spec.mistakes).sort());
  });

  test('leaves no ** outside code when its texts are rendered', () => {
    const texts = [spec.lesson, spec.task, ...spec.hints, ...Object.values(spec.mistakes)].flatMap(Object.values);
    const prose = texts.map((text) => markdownToHtml(text, bundled.course.dir).replace(/<code.*?<\/code>/gs, ''));
    expect(prose.filter((html) => html.includes('**'))).toEqual([]);
  });
});

test('raw sums pass ex09 and earn nothing in ex16', async () => {
  const source = `${fixtures.ex09.sound['raw sums']}\nexport const stableFit = fit;`;
  expect(await gradeSource('ex09', source)).toMatchObject({ status: 'passed', score: 10 });
  expect(await gradeSource('ex16', source)).toMatchObject({ status: 'failed', score: 0 });
});

test("the first example's answer, as a constant, earns nothing in ex03", async () => {
  expect(await gradeSource('ex03', 'export const mse = () => 2.5;')).toMatchObject({ status: 'failed', score: 0 });
});

test.each([
  ['their sum', ['e * e', 'e', ' / xs.length', '']],
  ['the mean of predicted − actual', ['+= e * e', '-= e']],
  ['the sum of predicted − actual', ['+= e * e', '-= e', ' / xs.length', '']],
])('raw errors are recognised in ex03 as %s', async (_form, edits) => {
  const result = await gradeSource('ex03', edit(fixtures.ex03.sound.loop, ...edits));
  expect(result.diagnosis.id).toBe('not-squared');
});

test.each([
  ['ex03', 'missing-brackets', ['(m * xs[i] + b)', 'm * xs[i] + b', ' / xs.length', '']],
  ['ex05', 'sum-not-mean', ['-2 / n', '2']],
  ['ex06', 'missing-x', ['e * xs[i]', 'e', '-2', '-1']],
  ['ex07', 'one-step-too-many', ['t = 1', 't = 0', 'g.db', 'gradient(xs, ys, m, b).db']],
])('of two mistakes at once in %s, %s is named', async (id, mistake, edits) => {
  const result = await gradeSource(id, edit(fixtures[id].sound.loop, ...edits));
  expect(result.diagnosis.id).toBe(mistake);
});

test.each([
  ['ex03', edit(fixtures.ex03.sound.loop, 'total / xs.length', 'Number((total / xs.length).toFixed(6))')],
  ['ex09', edit(fixtures.ex09.sound['centred sums'], 'return { m, b }', 'return { m: +m.toFixed(6), b }')],
  ['ex13', edit(fixtures.ex13.sound.elimination, '.reverse()', '.reverse().map((c) => +c.toFixed(6))')],
])('%s fails an answer rounded to six decimals', async (id, source) => {
  expect((await gradeSource(id, source)).status).toBe('failed');
});
