import { contentLimits } from '../../../shared/content-limits';
import { maxSize, type Field } from '../../../shared/content-type';
import { fieldName, upperFirst } from '../../../shared/graphql-names';
import { targetOfLink } from '../../../shared/values/links';
import { linkNodeTypes, nodesOf, targetOf } from '../../../shared/values/rich-text';
import type { Bindings } from './bindings';
import { followLink, type LinkOrigin } from './links';
import type { Node, Reader, ViewArguments } from './reader';

interface RichText extends LinkOrigin {
  json: unknown;
}

const contentNodeTypes = [linkNodeTypes.entries, linkNodeTypes.assets].flatMap(
  Object.values<string>,
);

/** The most links of each kind, if the field's validations bound every kind that it allows. */
function linkCaps({ validations = [] }: Field): Map<string, number> | undefined {
  const enabled = validations.find((rule) => rule.enabledNodeTypes)?.enabledNodeTypes;
  const caps = new Map<string, number>();
  for (const nodeType of contentNodeTypes) {
    const rules = validations.map(({ nodes }) => nodes?.[nodeType]).find(Array.isArray);
    const cap = Array.isArray(rules) ? maxSize(rules) : undefined;
    if (cap !== undefined) caps.set(nodeType, cap);
    else if (enabled?.includes(nodeType) ?? true) return undefined;
  }
  return caps.size > 0 ? caps : undefined;
}

/** Each target once, in reading order. */
function targetsIn({ json }: RichText, nodeType: string): unknown[] {
  const targets = nodesOf(json)
    .filter((node) => node.nodeType === nodeType)
    .map(targetOf);
  const keyOf = (target: unknown): string => targetOfLink(target)?.id ?? JSON.stringify(target);
  return [...new Map(targets.map((target) => [keyOf(target), target])).values()];
}

export function bindRichText(bindings: Bindings, owner: string, field: Field): void {
  const name = fieldName(field.id);
  const type = owner + upperFirst(name);
  const caps = linkCaps(field);
  const itself = (text: RichText): RichText => text;

  bindings.bind(owner, name, (node: Node, sent: ViewArguments, reader): RichText | null => {
    const view = reader.viewOf(node, sent);
    const json = reader.model.fieldValue(node.content, field, view.locale);
    return json ? { json, owner: node, field, view } : null;
  });
  bindings.bind(type, 'links', itself, caps ? undefined : { flat: contentLimits.linksPerEntry });

  for (const [group, places] of Object.entries(linkNodeTypes)) {
    bindings.bind(`${type}Links`, group, itself);
    for (const [place, nodeType] of Object.entries(places)) {
      const resolve = (text: RichText, _sent: unknown, reader: Reader): unknown[] =>
        targetsIn(text, nodeType).map((link) => {
          const target = targetOfLink(link);
          return target ? followLink(target, text, reader) : link;
        });
      const cost = caps && { records: caps.get(nodeType) ?? 0 };
      bindings.bind(type + upperFirst(group), place, resolve, cost);
    }
  }
}
