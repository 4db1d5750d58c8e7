import type { Field, Validation } from '../../../contracts/content-type';
import { fileOf } from '../assets/addresses';
import { refuseIfAny, type Path, type Problem } from '../errors';
import type { Content } from '../resources';
import type { Scope } from '../service';
import { among, fieldSubject, withIds, withParent, type Condition } from '../store/conditions';
import { listOf } from '../../../contracts/values/json';
import { targetOfLink, type Target } from './links';
import { nodesOf, targetOf } from '../../../contracts/values/rich-text';
import { isEmpty, outside, valueBreaches, type Breach } from '../../../contracts/values/rules';
import { matches } from './patterns';
import { needsTarget, targetBreaches } from './target-rules';

/** One rule, applied to one value. */
interface Check {
  rule: Validation;
  value: unknown;
  path: Path;
}

interface FieldValue {
  field: Field;
  locale: string;
  value: unknown;
  path: Path;
}

function placed(breaches: Breach[], { rule, path }: Omit<Check, 'value'>): Problem[] {
  const custom = rule.message ? { customMessage: rule.message } : {};
  return breaches.map((breach) => ({ ...breach, ...custom, path }));
}

function checksOf({ field, value, path }: FieldValue): Check[] {
  const own = (field.validations ?? []).map((rule) => ({ rule, value, path }));
  const ofItems = (field.items?.validations ?? []).flatMap((rule) =>
    listOf(value).map((item, index) => ({ rule, value: item, path: [...path, index] })),
  );
  return [...own, ...ofItems];
}

/** Each rule under `nodes`, with the targets of the nodes that it is about. */
function nodeRules({
  rule,
  value,
  path,
}: Check): (Check & { nodeType: string; value: unknown[] })[] {
  return Object.entries(rule.nodes ?? {}).flatMap(([nodeType, rules]) => {
    const targets = nodesOf(value)
      .filter((node) => node.nodeType === nodeType)
      .map(targetOf);
    const list = Array.isArray(rules) ? rules : (rules.validations ?? []);
    return list.map((each) => ({ rule: each, nodeType, value: targets, path }));
  });
}

async function linkProblems({ records }: Scope, checks: readonly Check[]): Promise<Problem[]> {
  const links = checks.flatMap((check) => {
    const target = needsTarget(check.rule) && targetOfLink(check.value);
    return target ? { ...check, target } : [];
  });
  const keyOf = ({ linkType, id }: Target): string => `${linkType} ${id}`;
  const found = new Map<string, Content>();
  for (const linkType of new Set(links.map(({ target }) => target.linkType))) {
    const where = withIds(links.map(({ target }) => target.id));
    for (const content of await records.list(linkType, { where })) {
      found.set(keyOf({ linkType, id: content.sys.id }), content);
    }
  }
  return links.flatMap(({ target, ...check }) => {
    const content = found.get(keyOf(target));
    if (content) return placed(targetBreaches(check.rule, content), check);
    const details = `The linked ${target.linkType} "${target.id}" does not exist.`;
    return { name: 'notResolvable', path: check.path, details, link: { type: 'Link', ...target } };
  });
}

async function uniqueProblems(scope: Scope, entry: Content, each: FieldValue): Promise<Problem[]> {
  const rule = each.field.validations?.find(({ unique }) => unique);
  if (!rule || typeof each.value === 'object') return [];
  const where: Condition = {
    all: [
      withParent(scope.model.typeOf(entry).sys.id),
      among(fieldSubject(each.field, [each.locale]), [each.value]),
      { not: withIds([entry.sys.id]) },
    ],
  };
  const [other] = await scope.records.ids('Entry', { stage: 'published', where });
  if (!other) return [];
  const details = `The published entry "${other}" has the same value.`;
  return placed([{ name: 'unique', details, value: each.value }], { rule, path: each.path });
}

/** Throws with every validation of its content type that an entry fails. */
export async function checkEntry(scope: Scope, entry: Content): Promise<void> {
  const { model } = scope;
  const values = model.typeOf(entry).fields.flatMap((field) =>
    (field.localized ? [...model.locales.keys()] : [model.defaultLocale]).map((locale) => ({
      field,
      locale,
      value: entry.fields[field.id]?.[locale],
      path: ['fields', field.id, locale],
    })),
  );
  const isNeeded = ({ field, locale }: FieldValue): boolean =>
    field.required === true &&
    (locale === model.defaultLocale || !model.locales.get(locale)?.optional);
  const missing = values.filter((each) => isEmpty(each.value) && isNeeded(each));
  const given = values.filter(({ value }) => value !== undefined && value !== null && value !== '');

  const checks = given.flatMap(checksOf);
  const ofNodes = checks.flatMap(nodeRules);
  const ofNodeTargets = ofNodes.flatMap((check) =>
    check.value.map((value) => ({ ...check, value })),
  );
  const problems: Problem[] = [
    ...missing.map(({ field, path }) => ({
      name: 'required',
      path,
      details: `The property "${field.id}" is required here.`,
    })),
    ...checks.flatMap((check) => placed(valueBreaches(check.rule, check.value, matches), check)),
    ...ofNodes.flatMap((check) => {
      const what = `The number of ${check.nodeType} nodes`;
      return placed(outside('size', what, check.rule.size, check.value.length), check);
    }),
    ...(await linkProblems(scope, [...checks, ...ofNodeTargets])),
  ];
  for (const each of given) problems.push(...(await uniqueProblems(scope, entry, each)));

  const isOnlyLinks = problems.every(({ name }) => name === 'notResolvable');
  refuseIfAny(problems, isOnlyLinks ? 'UnresolvedLinks' : 'InvalidEntry');
}

/** An asset needs a file, and each of its files must have been processed. */
export function checkAsset(asset: Content): void {
  const files = Object.entries(asset.fields.file ?? {}).filter(([, file]) => file !== null);
  if (files.length === 0) {
    refuseIfAny([
      { name: 'required', path: ['fields', 'file'], details: 'An asset needs a file.' },
    ]);
  }
  refuseIfAny(
    files
      .filter(([, file]) => !fileOf(file)?.url)
      .map(([locale]) => ({
        name: 'required',
        path: ['fields', 'file', locale, 'url'],
        details: 'The file has not been processed.',
      })),
  );
}
