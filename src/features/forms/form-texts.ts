import type { FormEntry } from '../../../codegen/generated/model';

type Kept = Exclude<
  keyof FormEntry,
  '__typename' | 'sys' | 'images' | 'disclaimer' | 'description'
>;

/** What an island needs of a form's entry. The view renders its pictures and rich text. */
export type FormTexts = Partial<Pick<FormEntry, Kept>> & { description?: string };

export function formTexts(entry: FormEntry | undefined): FormTexts {
  if (!entry) return {};
  const { __typename, sys, images, disclaimer, description, ...texts } = entry;
  return { ...texts, description: description?.text };
}

/** The labels that editors gave in any of a wizard's steps. */
export function mergedLabels(steps: readonly FormTexts[]): object {
  const entries = steps.flatMap(({ fields }) =>
    fields instanceof Object ? Object.entries(fields) : [],
  );
  return Object.fromEntries(entries);
}
