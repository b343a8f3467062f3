// npm run bench [grade] [check] [watch] [scale] [term] [shapes] [commands] [diagnosis]
import { availableParallelism, cpus } from 'node:os';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { benchCommands } from './commands.ts';
import { benchDiagnosis } from './diagnosis.ts';
import { HANAMARU, type Row, timeNode } from './measure.ts';
import { benchCheck, benchGrade, benchWatch } from './peers.ts';
import { benchScale, benchTerm } from './scale.ts';
import { benchShapes } from './shapes.ts';

const PARTS: Record<string, () => Promise<Row[]>> = {
  grade: benchGrade,
  check: benchCheck,
  watch: benchWatch,
  scale: benchScale,
  term: benchTerm,
  shapes: benchShapes,
  commands: benchCommands,
  diagnosis: benchDiagnosis,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

// Builds the grader, if need be, before anything is timed.
await timeNode([HANAMARU, '--version'], PACKAGE_DIR);
console.log(`Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  for (const [work, figure] of (await PARTS[name]?.()) ?? []) console.log(`${work.padEnd(54)} ${figure}`);
}
