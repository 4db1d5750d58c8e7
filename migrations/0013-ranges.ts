import type Migration from 'contentful-migration';

const ranges = [
  { text: 'pHRange', id: 'pH', name: 'pH', most: 14, help: 'From 0 to 14.' },
  { text: 'useLevel', id: 'useLevel', name: 'Use level', most: 100, help: 'In percent.' },
];

const written = /^(\d+(?:\.\d+)?)%?(?:(?:\p{Pd}|a|to)(\d+(?:\.\d+)?)%?)?$/u;

/** Nothing for any other text, which then stays in its field and is shown as it is. */
function endsOf(text: unknown, most: number): [number, number] | undefined {
  if (typeof text !== 'string' || /\d\s+\d/.test(text)) return undefined;
  const [, low, high = low] = written.exec(text.replace(/\s/g, '').replaceAll(',', '.')) ?? [];
  const [min, max] = [Number(low), Number(high)];
  return min <= max && max <= most ? [min, max] : undefined;
}

export default function migrate(migration: Migration): void {
  const product = migration.editContentType('product');
  for (const { text, id, name, most, help } of ranges) {
    for (const [end, words] of Object.entries({ Min: 'from', Max: 'up to' })) {
      const validations = [{ range: { min: 0, max: most } }];
      product.createField(id + end, { name: `${name}, ${words}`, type: 'Number', validations });
      product.changeFieldControl(id + end, 'builtin', 'numberEditor', { helpText: help });
      product.moveField(id + end).beforeField(text);
    }
    product.editField(text).disabled(true);
  }

  migration.transformEntries({
    contentType: 'product',
    from: ranges.map(({ text }) => text),
    to: ranges.flatMap(({ text, id }) => [text, `${id}Min`, `${id}Max`]),
    transformEntryForLocale(fields: Record<string, Record<string, unknown> | undefined>, locale) {
      const values = ranges.flatMap(({ text, id, most }): [string, unknown][] => {
        const ends = endsOf(fields[text]?.[locale], most);
        return ends
          ? [
              [text, null],
              [`${id}Min`, ends[0]],
              [`${id}Max`, ends[1]],
            ]
          : [];
      });
      return values.length > 0 ? Object.fromEntries(values) : undefined;
    },
  });
}
