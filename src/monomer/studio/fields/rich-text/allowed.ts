import { BLOCKS, INLINES, MARKS } from '@contentful/rich-text-types';
import type { Field } from '../../../shared/content-type';

/** What an editor offers, by Contentful's names. */
export interface Allowed {
  nodes: readonly string[];
  marks: readonly string[];
  /** Whether the stored form can hold what the editor does not understand. */
  keepsUnknown: boolean;
}

export function allowedIn({ validations = [] }: Pick<Field, 'validations'>): Allowed {
  const nodes = validations.find((rule) => rule.enabledNodeTypes)?.enabledNodeTypes;
  const marks = validations.find((rule) => rule.enabledMarks)?.enabledMarks;
  return {
    nodes: nodes ?? [...Object.values(BLOCKS), ...Object.values(INLINES)],
    marks: marks ?? Object.values(MARKS),
    keepsUnknown: true,
  };
}

export const allLevels = [1, 2, 3, 4, 5, 6] as const;

export function headingLevels({ nodes }: Allowed): (typeof allLevels)[number][] {
  return allLevels.filter((level) => nodes.includes(`heading-${level}`));
}

/** The content types that a node of this field may link to. None means any. */
export function targetTypes({ validations = [] }: Field, nodeType: string): string[] {
  return validations.flatMap(({ nodes }) => {
    const rules = nodes?.[nodeType];
    return Array.isArray(rules) ? rules.flatMap((rule) => rule.linkContentType ?? []) : [];
  });
}
