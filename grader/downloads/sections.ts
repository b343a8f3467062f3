// Classes inside the folders of a download: sections, weeks, or a mere wrapper.
import { group } from 'd3-array';
import { Submission } from '../submission/submission.ts';
import type { Download, Sender } from './download.ts';
import { namesPart, namesSection } from './folder-names.ts';
import type { Subfolder } from './subfolder.ts';

export interface Section {
  subfolder: Subfolder;
  download: Download;
}

/** The sections' downloads, with paths from the folder above, and with namesakes told apart by their section. */
export async function downloadsOf(sections: Section[], others: Sender[], ids: readonly string[]): Promise<Download[]> {
  // An LMS's id is the same person's in any section.
  const plain = sections.filter(({ download }) => !isFromLms(download));
  const places = plain.flatMap(({ subfolder, download }) => download.senders.map((sender) => ({ subfolder, sender })));
  const outside = new Set(others.map(({ id }) => id));
  const namesakes = new Set<string>();
  for (const [id, found] of group(places, ({ sender }) => sender.id)) {
    if (outside.has(id) || (found.length > 1 && !(await areOnePersons(found, ids)))) namesakes.add(id);
  }

  return sections.map(({ subfolder, download }) => {
    const { name } = subfolder;
    const section = namesSection(name) ? name : undefined;
    const mayHaveNamesakes = !isFromLms(download) && (section !== undefined || plain.length > 1);
    function placed(sender: Sender): Sender {
      const fullId = `${name}/${sender.id}`;
      if (namesakes.has(sender.id) && !isFromLms(download)) return { ...sender, id: fullId };
      // Next week there may be a namesake.
      return mayHaveNamesakes ? { ...sender, section, aliases: [...(sender.aliases ?? []), fullId] } : sender;
    }
    const leftOut = download.leftOut.map((each) => ({ ...each, path: `${subfolder.entry.name}/${each.path}` }));
    return { ...download, senders: download.senders.map(placed), leftOut };
  });
}

export const isFromLms = ({ layout }: Download): boolean => layout !== 'folders' && layout !== 'files';

/** `week1/sato` and `week2/sato` are, as long as no exercise is answered in both. */
async function areOnePersons(
  found: { subfolder: Subfolder; sender: Sender }[],
  ids: readonly string[],
): Promise<boolean> {
  if (!found.every(({ subfolder }) => namesPart(subfolder.name, ids))) return false;
  const answered: string[] = [];
  for (const { folder } of found.flatMap(({ sender }) => sender.handIns))
    answered.push(...(await Submission.search(folder, ids)).inventory.candidates.keys());
  return new Set(answered).size === answered.length;
}
