// Times as sheets and downloads write them.

/** A time in ISO 8601, to the second. It has a zone only if it was written with one. */
export type Time = string;

const ZONE = /(Z|[+-]\d\d:\d\d)$/;
const CLOCK =
  /(?:^|[\sT,])(?<half>午前|午後)?\s*(?<hour>\d{1,2})[:時](?<minute>\d\d)(?:[:分](?<second>\d\d)(?:\.\d+)?)?[分秒]?/;
const AFTER_CLOCK = /^\s*(?<half>[ap]\.?m\.?)?\s*(?:(?<utc>Z|UTC|GMT)?(?<offset>[+-]\d\d(?::?\d\d)?)?)$/i;
const MONTH_LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv'];

/** A workbook's time, where its format was lost: days since the end of 1899. */
const DAY_COUNT = /^[45]\d{4}([.,]\d+)?$/;
const DAYS_UNTIL_1970 = 25_569;

export interface TimeStyle {
  /** For a date alone. */
  usualClock?: string;
  /** Whether `1/2/2027` is in February. */
  isDayFirst?: boolean;
}

/** One `13/1/2027` in a column shows how all its dates are written. */
export function styleOf(column: string[]): TimeStyle {
  const dates = column.map((cell) => /^\s*(\d\d?)[/-](\d\d?)[/-]\d{4}/.exec(cell));
  const [isDayFirst, isMonthFirst] = [1, 2].map((part) => dates.some((date) => Number(date?.[part]) > 12));
  return isDayFirst === isMonthFirst ? {} : { isDayFirst };
}

/** Undefined for anything but one certain time. */
export function readTime(written: string, { usualClock = '00:00:00', isDayFirst }: TimeStyle = {}): Time | undefined {
  const text = withoutDayCount(written.normalize('NFKC').trim());
  const clock = CLOCK.exec(text);
  const date = readDate(text.slice(0, clock?.index), isDayFirst);
  const rest = clock ? readClock(clock, text.slice(clock.index + clock[0].length)) : usualClock;
  const time = date && rest && `${date}T${rest}`;
  return time && !Number.isNaN(instantOf(time, 'Z')) ? time : undefined;
}

function withoutDayCount(text: string): string {
  if (!DAY_COUNT.test(text)) return text;
  const seconds = Math.round((Number(text.replace(',', '.')) - DAYS_UNTIL_1970) * 24 * 60 * 60);
  return new Date(seconds * 1000).toISOString().slice(0, /[.,]/.test(text) ? 19 : 10);
}

const twoDigits = (number: string | number): string => String(number).padStart(2, '0');

function readClock({ groups: clock = {} }: RegExpExecArray, after: string): string | undefined {
  const suffix = AFTER_CLOCK.exec(after)?.groups;
  if (!suffix) return undefined;
  const half = clock.half ?? suffix.half;
  const hour = half ? (Number(clock.hour) % 12) + (/^p|午後/i.test(half) ? 12 : 0) : Number(clock.hour);
  const offset = suffix.offset?.replace(':', '').padEnd(5, '0');
  const zone = offset ? `${offset.slice(0, 3)}:${offset.slice(3)}` : suffix.utc ? 'Z' : '';
  return `${twoDigits(hour)}:${clock.minute}:${clock.second ?? '00'}${zone}`;
}

function readDate(text: string, isDayFirst: boolean | undefined): string | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const year = numbers.find(({ length }) => length === 4);
  const [first = 0, second] = numbers.filter((each) => each !== year).map(Number);
  if (!year || numbers.length > 3) return undefined;

  let monthAndDay: (number | undefined)[];
  if (second === undefined) monthAndDay = [monthNamedIn(text), first];
  else if (numbers[0] === year) monthAndDay = [first, second];
  else if (isDayFirst || first > 12 || /\d\.\s*\d+\./.test(text)) monthAndDay = [second, first];
  else monthAndDay = isDayFirst === false || second > 12 || first === second ? [first, second] : [];

  const [month = 0, day = 0] = monthAndDay;
  const exists = new Date(Date.UTC(Number(year), month - 1, day)).getUTCMonth() === month - 1;
  return exists ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : undefined;
}

let monthNumbers: Map<string, number> | undefined;

function monthNamedIn(text: string): number | undefined {
  monthNumbers ??= new Map(MONTH_LOCALES.flatMap(monthNamesOf));
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  // The last, since a weekday comes first and the Spanish `mar` is both.
  return words.flatMap((word) => monthNumbers?.get(word) ?? []).at(-1);
}

function monthNamesOf(locale: string): [name: string, month: number][] {
  const formats = (['long', 'short'] as const).map((month) => new Intl.DateTimeFormat(locale, { month }));
  const months = Array.from({ length: 12 }, (_, index) => new Date(2000, index, 15));
  return formats.flatMap(({ format }) =>
    months.map((date): [string, number] => [format(date).toLowerCase().replace('.', ''), date.getMonth() + 1]),
  );
}

export const zoneOf = (time: Time): string | undefined => ZONE.exec(time)?.[0];

/** Milliseconds since 1970. A time with no zone of its own is in `zone`. */
export const instantOf = (time: Time, zone: string): number => Date.parse(zoneOf(time) ? time : time + zone);

/** For people: `2027-01-10 23:59 +09:00`. */
export function formatTime(time: Time): string {
  const [, date, clock = '', zone = ''] = /^(.*)T([\d:]{8})(.*)$/.exec(time) ?? [];
  return `${date} ${clock.replace(/:00$/, '')} ${zone.replace('Z', 'UTC')}`.trim();
}
