import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { isAmong, WordStarts } from '../../database/portable';
import { ApiError } from '../errors';
import { serviceLimits } from '../limits';
import {
  allTextSubject,
  sysSubjects,
  titleSubject,
  type Condition,
  type FieldSubject,
  type Order,
  type Point,
  type Subject,
  type Test,
} from './conditions';
import { exactText, searchForm } from './field-values';
import { overlaySql, type Overlay } from './overlay';
import { openValueSql, type Screen } from './screen';

type Predicate = RawBuilder<SqlBool>;

const earthRadiusKm = 6371;

/** A condition on the row of `records` that has the alias `record`. */
export function conditionSql(root: Condition, overlay?: Overlay, screen?: Screen): Predicate {
  let count = 0;

  function compile(condition: Condition, row: string): Predicate {
    const key = sql.ref(`${row}.key`);
    if ('all' in condition)
      return joined(
        condition.all.map((each) => compile(each, row)),
        'and',
      );
    if ('any' in condition)
      return joined(
        condition.any.map((each) => compile(each, row)),
        'or',
      );
    if ('not' in condition) return sql`not ${compile(condition.not, row)}`;
    if (++count > serviceLimits.filterConditions) {
      const limit = serviceLimits.filterConditions;
      throw new ApiError('InvalidQuery', `A filter may have ${limit} conditions.`);
    }
    if ('changed' in condition) {
      const published = sql.ref(`${row}.published_version`);
      return sql`(${published} is not null and ${sql.ref(`${row}.version`)} > ${published} + 1)`;
    }
    if ('wordsIn' in condition) {
      return sql`${key} in ${sql.val(new WordStarts(condition.wordsIn, condition.starts))}`;
    }
    if ('linksTo' in condition) {
      const isLink = sql`v.text = ${exactText(condition.id)} and v.link_type = ${condition.linksTo}`;
      const links = sql<SqlBool>`${key} in (select v.record from field_values v where ${isLink})`;
      return screen ? sql`(${links} and ${hasOpenValue(screen, row, isLink)})` : links;
    }
    if ('link' in condition) {
      const target = `${row}_target`;
      const same = (column: string): Predicate =>
        sql`${sql.ref(`${target}.${column}`)} = ${sql.ref(`${row}.${column}`)}`;
      const shared = [same('environment'), overlay ? overlaySql(overlay, target) : same('stage')];
      // A cross join reads its tables in the order given: the few links first.
      const leads = sql<SqlBool>`exists (select 1 from field_values v cross join records ${sql.id(target)}
        where v.record = ${key} and ${ofField(condition.link)}
        and ${sql.join(shared, sql` and `)}
        and ${sql.ref(`${target}.kind`)} = v.link_type and ${sql.ref(`${target}.id`)} = v.text
        and ${compile(condition.target, target)})`;
      // What links to a few ids is in an index, which saves following the link of every record.
      const ids = idTestIn(condition.target);
      return ids ? sql`(${testSql(condition.link, ids, row)} and ${leads})` : leads;
    }
    const { subject, test } = condition;
    const passes = testSql(subject, test, row);
    if (!screen || subject !== allTextSubject) return passes;
    // The joined text finds the candidates fast, but has the hidden values in it too.
    const matches = sql`v.field not in (${allTextSubject.field}, ${titleSubject.field}, 'file.url')
      and ${valueSql(test, valueColumn(subject), sql.ref('v.folded'))}`;
    return sql`(${passes} and ${hasOpenValue(screen, row, matches)})`;
  }

  return compile(root, 'record');
}

/** The test of its id that a record must pass to meet the condition, if there is one. */
function idTestIn(condition: Condition): Test | undefined {
  if ('all' in condition) return condition.all.map(idTestIn).find(Boolean);
  const isOfId = 'subject' in condition && condition.subject === sysSubjects.id;
  return isOfId && condition.test.is === 'among' ? condition.test : undefined;
}

function hasOpenValue(screen: Screen, row: string, passes: RawBuilder<unknown>): Predicate {
  return sql`exists (select 1 from field_values v where v.record = ${sql.ref(`${row}.key`)}
    and ${passes} and ${openValueSql(screen, 'v', row)})`;
}

/** The haversine formula without its last step, which grows with the distance. */
function remoteness({ lat, lon }: Point): RawBuilder<number> {
  return sql`(power(sin(radians(v.number - ${lat}) / 2), 2)
    + cos(radians(v.number)) * cos(radians(${lat}))
    * power(sin(radians(v.longitude - ${lon}) / 2), 2))`;
}

function joined(parts: readonly Predicate[], word: 'and' | 'or'): Predicate {
  if (parts.length > 1) return sql`(${sql.join(parts, sql.raw(` ${word} `))})`;
  return parts[0] ?? sql.raw(word === 'and' ? '1 = 1' : '1 = 0');
}

function ofField({ field, locales }: FieldSubject): Predicate {
  const inLocale = locales ? sql` and ${isAmong(sql.ref('v.locale'), locales)}` : sql``;
  return sql`v.field = ${field}${inLocale}`;
}

function valueColumn({ type }: Subject): RawBuilder<unknown> {
  return sql.ref(type === 'text' ? 'v.text' : 'v.number');
}

function testSql(subject: Subject, test: Test, row: string): Predicate {
  if ('column' in subject) {
    const column = sql.ref(`${row}.${subject.column}`);
    // Never null, so that the opposite of a test takes in the rows that have no value.
    return sql`(${column} is not null and ${valueSql(test, column, sql`lower(${column})`)})`;
  }
  const key = sql.ref(`${row}.key`);
  if (test.is === 'among' && subject.type === 'text') {
    const texts = test.values.map((value) => exactText(String(value)));
    return sql`${key} in (select v.record from field_values v
      where ${isAmong(sql.ref('v.text'), texts)} and ${ofField(subject)})`;
  }
  return sql`exists (select 1 from field_values v where v.record = ${key} and ${ofField(subject)}
    and ${valueSql(test, valueColumn(subject), sql.ref('v.folded'))})`;
}

function valueSql(test: Test, value: RawBuilder<unknown>, folded: RawBuilder<unknown>): Predicate {
  switch (test.is) {
    case 'present':
      return sql`1 = 1`;
    case 'among':
      return isAmong(value, test.values);
    case 'containing':
    case 'startingWith': {
      const literal = searchForm(test.text).replace(/[!%_]/g, '!$&');
      const pattern = test.is === 'containing' ? `%${literal}%` : `${literal}%`;
      return sql`${folded} like ${pattern} escape '!'`;
    }
    case 'inRectangle': {
      const crossesDateLine = test.west > test.east;
      return sql`v.number between ${test.south} and ${test.north} and (v.longitude >= ${test.west}
        ${sql.raw(crossesDateLine ? 'or' : 'and')} v.longitude <= ${test.east})`;
    }
    case 'inCircle': {
      const angle = Math.min(test.kilometres / earthRadiusKm, Math.PI);
      return sql`${remoteness(test)} <= ${Math.sin(angle / 2) ** 2}`;
    }
    default:
      return sql`${value} ${sql.raw(test.is)} ${test.value}`;
  }
}

/** Missing values come last, and the id settles ties, so that pages never overlap. */
export function orderSql(order: readonly Order[]): RawBuilder<unknown> {
  if (order.length > serviceLimits.orderKeys) {
    throw new ApiError('InvalidQuery', `An order may have ${serviceLimits.orderKeys} keys.`);
  }
  const keys = order.map(
    ({ subject, descending, from }) =>
      sql`${sortKey(subject, from)} ${sql.raw(descending ? 'desc' : 'asc')} nulls last`,
  );
  return sql`${sql.join([...keys, sql`record.id`])}`;
}

function sortKey(subject: Subject, from?: Point): RawBuilder<unknown> {
  if ('column' in subject) return sql.ref(`record.${subject.column}`);
  const choices = subject.locales?.map((locale) => ({ ...subject, locales: [locale] }));
  const value = from ? remoteness(from) : valueColumn(subject);
  const least = choices && !subject.isList ? sql`` : sql`order by v.locale, ${value} nulls last`;
  const values = (choices ?? [subject]).map(
    (choice) => sql`(select ${value} from field_values v
      where v.record = record.key and ${ofField(choice)} ${least} limit 1)`,
  );
  return sql`coalesce(${sql.join(values)}, null)`;
}
