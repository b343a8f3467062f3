// Release 0.1.0 stored no hand-ins. They are rebuilt from the code in its evidence.
import type { Judgement } from '../judge/verdict.ts';
import type { StoredHandIn } from './gradebook.ts';
import { NOT_KEPT, type StoredFiles } from './hand-ins.ts';
import { pack, unpackEvidence } from './packing.ts';
import type { Results, StudentResult } from './results.ts';

/** It kept only the start of a long file, and marked the cut. */
const isCut = (text: string): boolean => text.length >= 50_000 && text.length <= 50_001 && text.endsWith('…');

export function upgraded(results: Results): Results {
  if (results.students.some(({ handIns }) => handIns.length > 0)) return results;
  const isMoodle = results.runs.some(({ layout }) => layout === 'moodle');
  const hadSheet = results.files.includes('upload.csv');

  const students = results.students.map((student): StudentResult => {
    const withHandIns = { ...student, handIns: student.submitted ? handInsOf(student) : [] };
    if (!isMoodle || !/^\d+$/.test(student.id) || !(student.submitted || hadSheet)) return withHandIns;
    // It took the worksheet's `Participant 5521` for a lasting id.
    const aliases = student.aliases?.filter((alias) => alias.replace(/^\D+/, '') !== student.id);
    return { ...withHandIns, participant: student.id, hasPassingId: true, aliases };
  });
  return { ...results, students };
}

function handInsOf(student: StudentResult): StoredHandIn[] {
  const handIns = [...unpackEvidence(student)].map(([run, judgement]) => handInOf(run, judgement));
  const latest = handIns.pop() ?? handInOf(student.lastRun ?? 0, { exercises: [], sources: {} });
  return [...handIns, { ...latest, late: student.late, others: student.unusedFiles }];
}

function handInOf(run: number, { exercises, sources }: Judgement): StoredHandIn {
  const files: StoredFiles = {};
  for (const [path, text] of Object.entries(sources)) files[path] = isCut(text) ? NOT_KEPT : text;
  const troubles = new Map(exercises.flatMap(({ trouble }) => (trouble ? [[trouble.path, trouble] as const] : [])));
  const unreadable = troubles.size > 0 ? [...troubles.values()] : undefined;
  return { run, files: pack(files), unreadable, covers: exercises.map(({ id }) => id) };
}
