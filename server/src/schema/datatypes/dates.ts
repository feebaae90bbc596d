import { simpleType, type SimpleType, type Value } from './simple-type';

const YEAR = '(?<year>-?(?:[1-9]\\d{4,}|(?!0000)\\d{4}))';
const MONTH = '(?<month>0[1-9]|1[0-2])';
const DAY = '(?<day>0[1-9]|[12]\\d|3[01])';
const TIME = '(?<time>(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?|24:00:00(?:\\.0+)?)';
const ZONE = '(?<zone>Z|[+-](?:(?:0\\d|1[0-3]):[0-5]\\d|14:00))?';

const FORMS: Record<string, string> = {
  dateTime: `${YEAR}-${MONTH}-${DAY}T${TIME}`,
  date: `${YEAR}-${MONTH}-${DAY}`,
  time: TIME,
  gYearMonth: `${YEAR}-${MONTH}`,
  gYear: YEAR,
  gMonthDay: `--${MONTH}-${DAY}`,
  gMonth: `--${MONTH}`,
  gDay: `---${DAY}`,
};

const DURATION = /^(-?)P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const SECONDS_IN_MEAN_MONTH = 2_629_746;

/** The date, time and duration types of Part 2, 3.2.6 to 3.2.14. A date has no blank: any date would be an invented fact. */
export function dateType(name: string): SimpleType | undefined {
  if (name === 'duration') return simpleType({ kind: 'other', whiteSpace: 'collapse', samples: ['P0D'], read: readDuration });
  if (!Object.hasOwn(FORMS, name)) return undefined;
  const form = new RegExp(`^${FORMS[name]}${ZONE}$`);
  return simpleType({ kind: 'other', whiteSpace: 'collapse', samples: [], read: (text) => readMoment(form.exec(text)?.groups) });
}

/** A moment without a time zone is ordered as if it were in UTC. */
function readMoment(fields: Record<string, string | undefined> | undefined): Value | undefined {
  if (!fields) return undefined;
  const { year = '2000', month = '01', day = '01', time = '00:00:00', zone } = fields;
  const date = new Date(0);
  date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  if (date.getUTCDate() !== Number(day)) return undefined;
  const offset = zone && zone !== 'Z' ? secondsOf(zone.slice(1)) * (zone.startsWith('-') ? -1 : 1) : 0;
  const order = date.getTime() / 1000 + secondsOf(time) - offset;
  return { key: `${order}${zone ? 'Z' : ''}`, order };
}

function secondsOf(time: string): number {
  const [hours, minutes, seconds = 0] = time.split(':').map(Number);
  return hours * 3600 + minutes * 60 + seconds;
}

function readDuration(text: string): Value | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  const sign = match[1] ? -1 : 1;
  const [years, months, days, hours, minutes, seconds] = match.slice(2).map((field) => sign * Number(field ?? 0));
  const allMonths = years * 12 + months;
  const allSeconds = days * 86_400 + hours * 3600 + minutes * 60 + seconds;
  return { key: `${allMonths}M${allSeconds}S`, order: allMonths * SECONDS_IN_MEAN_MONTH + allSeconds };
}
