/**
 * Which of the provided files a program means. It may name one from its own folder, from the course's, or as a URL, so
 * only the end of the path counts. It uses nothing from outside itself, since key files get a copy of its code.
 */
export function providedPathOf(file: unknown, provided: string[]): string | undefined {
  const isUrl = typeof file === 'object' && file !== null && 'pathname' in file;
  const path = `/${isUrl ? decodeURIComponent(String(file.pathname)) : String(file)}`.replaceAll('\\', '/').normalize();
  let longest: string | undefined;
  for (const each of provided)
    if (path.endsWith(`/${each.normalize()}`) && each.length > (longest?.length ?? 0)) longest = each;
  return longest;
}
