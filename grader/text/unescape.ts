/** Compiled code spells `計算` as `\u8A08\u7B97`, in names and strings alike. */
export function unescapeUnicode(code: string): string {
  return code.replace(/\\(?:u\{([\dA-F]{1,5})\}|u([\dA-F]{4})|x([\dA-F]{2}))/g, (_escape, long, usual, short) =>
    String.fromCodePoint(Number.parseInt(long ?? usual ?? short, 16)),
  );
}
