const isoDate =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** The instant of an ISO 8601 date, with or without a time. With no zone it is in UTC. */
export function parseDate(text: string): number | undefined {
  const [, day, time = '00:00', zone = 'Z'] = isoDate.exec(text) ?? [];
  if (!day) return undefined;
  const offset = zone === 'Z' ? zone : `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || '00'}`;
  const instant = Date.parse(`${day}T${time}${offset}`);
  if (Number.isNaN(instant)) return undefined;
  // Date.parse would read 30 February as a day in March.
  return new Date(day).toISOString().startsWith(day) ? instant : undefined;
}

export function isoInstant(value: unknown): string | undefined {
  const instant = typeof value === 'string' ? parseDate(value) : undefined;
  return instant === undefined ? undefined : new Date(instant).toISOString();
}
