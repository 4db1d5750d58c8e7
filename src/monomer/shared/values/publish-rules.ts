// What a publish checks. The backend enforces it, and a migration's plan checks ahead.
import type { ContentType, Field, Validation } from '../content-type';
import { listOf } from './json';
import { targetOfLink, type Target } from './links';
import { nodesOf, targetOf } from './rich-text';
import { isEmpty, outside, valueBreaches } from './rules';
import type { Breach, FieldValues, Matcher, Path, Problem } from './rules';
import { needsTarget, targetBreaches, type Linked } from './target-rules';

/** What the rules ask of the environment. */
export interface Surroundings {
  locales: readonly { code: string; optional?: boolean }[];
  defaultLocale: string;
  matches: Matcher;
  /** By id, those that exist, at least as drafts. */
  find(linkType: Target['linkType'], ids: string[]): Promise<ReadonlyMap<string, Linked>>;
  /** The id of another published entry of the type that has this value. */
  holderOf(value: FieldValue): Promise<string | undefined>;
}

/** One rule, applied to one value. */
interface Check {
  rule: Validation;
  value: unknown;
  path: Path;
}

export interface FieldValue {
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

async function linkProblems(around: Surroundings, checks: readonly Check[]): Promise<Problem[]> {
  const links = checks.flatMap((check) => {
    const target = needsTarget(check.rule) && targetOfLink(check.value);
    return target ? { ...check, target } : [];
  });
  const found = new Map<string, ReadonlyMap<string, Linked>>();
  for (const linkType of new Set(links.map(({ target }) => target.linkType))) {
    found.set(
      linkType,
      await around.find(
        linkType,
        links.map(({ target }) => target.id),
      ),
    );
  }
  return links.flatMap(({ target, ...check }) => {
    const content = found.get(target.linkType)?.get(target.id);
    if (content) return placed(targetBreaches(check.rule, content), check);
    const details = `The linked ${target.linkType} "${target.id}" does not exist.`;
    return { name: 'notResolvable', path: check.path, details, link: { type: 'Link', ...target } };
  });
}

async function uniqueProblems(around: Surroundings, each: FieldValue): Promise<Problem[]> {
  const rule = each.field.validations?.find(({ unique }) => unique);
  if (!rule || typeof each.value === 'object') return [];
  const other = await around.holderOf(each);
  if (!other) return [];
  const details = `The published entry "${other}" has the same value.`;
  return placed([{ name: 'unique', details, value: each.value }], { rule, path: each.path });
}

/** Every validation of its content type that an entry fails. */
export async function publishProblems(
  fields: FieldValues,
  type: ContentType,
  around: Surroundings,
): Promise<Problem[]> {
  const { locales, defaultLocale, matches } = around;
  const values = type.fields.flatMap((field) =>
    (field.localized ? locales.map(({ code }) => code) : [defaultLocale]).map((locale) => ({
      field,
      locale,
      value: fields[field.id]?.[locale],
      path: ['fields', field.id, locale],
    })),
  );
  const isNeeded = ({ field, locale }: FieldValue): boolean =>
    field.required === true &&
    (locale === defaultLocale || !locales.find(({ code }) => code === locale)?.optional);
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
    ...(await linkProblems(around, [...checks, ...ofNodeTargets])),
  ];
  for (const each of given) problems.push(...(await uniqueProblems(around, each)));
  return problems;
}
