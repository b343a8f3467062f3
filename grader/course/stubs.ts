// The code of a generated starter.
import type { Node } from '@babel/types';
import type { Language } from '../base/language.ts';
import { nodesIn } from '../sandbox/tree.ts';

const INSTRUCTION = { en: 'Replace the next line with your code.', ja: '次の行を消して、自分のコードを書きましょう。' };
const CLASS_INSTRUCTION = { en: 'Write the class here.', ja: 'ここにクラスの中身を書きましょう。' };

/** What a stub throws. */
export const NOT_WRITTEN = 'Not written yet';

export const functionStub = (declaration: string, language: Language): string =>
  `${declaration} {\n  // ${INSTRUCTION[language]}\n  throw new Error('${NOT_WRITTEN}');\n}`;

/** A class, a function or a constant, by how the scripts use the name. */
export function stubFor(name: string, scripts: Node[], language: Language): string {
  const uses = scripts
    .flatMap(nodesIn)
    .filter((node) => 'callee' in node && 'name' in node.callee && node.callee.name === name);
  if (uses.some(({ type }) => type === 'NewExpression'))
    return `export class ${name} {\n  // ${CLASS_INSTRUCTION[language]}\n}`;
  const call = uses.find((node) => node.type === 'CallExpression');
  if (!call) return `// ${INSTRUCTION[language]}\nexport const ${name} = undefined;`;
  const params = call.arguments.map((arg, index) =>
    arg.type === 'Identifier' && arg.name !== 'undefined' ? arg.name : `arg${index + 1}`,
  );
  return functionStub(`export function ${name}(${[...new Set(params)].join(', ')})`, language);
}
