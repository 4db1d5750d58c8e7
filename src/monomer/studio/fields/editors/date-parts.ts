/** The pieces of an ISO 8601 date as they were written, so that editing one keeps the others. */
export interface DateParts {
  day: string;
  time: string;
  zone: string;
}

const isoDate = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(.*))?$/;

export function splitDate(text: string): DateParts {
  const [, day = '', time = '', zone = ''] = isoDate.exec(text) ?? [];
  return { day, time, zone };
}

export function joinDate({ day, time, zone }: DateParts): string {
  return time ? `${day}T${time}${zone}` : day;
}

const wholeHours = Array.from({ length: 27 }, (_, index) => index - 12);
const partHours = [-9.5, -3.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75];
const twoDigits = (number: number): string => String(Math.trunc(number)).padStart(2, '0');

/** The offsets from UTC that places keep, such as `-03:00`. */
export const zones: readonly string[] = [...wholeHours, ...partHours]
  .sort((one, other) => one - other)
  .map((hours) => {
    const size = Math.abs(hours);
    return `${hours < 0 ? '-' : '+'}${twoDigits(size)}:${twoDigits((size % 1) * 60)}`;
  });
