// What a form asks. The page and the backend both make it from the form's entries, in this one way.
/** The content type of a form, and its field that no browser may see. */
export const formType = 'webForm';
export const recipientsField = 'recipients';

/** By the names that editors choose from. */
const kinds = {
  Text: 'text',
  'Long text': 'longText',
  Name: 'name',
  Email: 'email',
  Phone: 'phone',
  Number: 'number',
  Date: 'date',
  Choice: 'choice',
  'Multiple choice': 'choices',
  Checkbox: 'checkbox',
} as const;

export type QuestionKind = (typeof kinds)[keyof typeof kinds];

export const questionKinds: QuestionKind[] = Object.values(kinds);

export interface Question {
  /** That of the field's entry, so it outlives a new label. */
  id: string;
  kind: QuestionKind;
  label: string;
  help?: string;
  isRequired: boolean;
  options: string[];
  min?: number;
  max?: number;
}

export interface FieldValues {
  sys: { id: string };
  label?: string | null;
  kind?: string | null;
  required?: boolean | null;
  help?: string | null;
  options?: readonly (string | null)[] | null;
  min?: number | null;
  max?: number | null;
}

/** A field that nobody could answer is left out, and one of a newer kind is a line of text. */
export function questionsOf(fields: readonly FieldValues[]): Question[] {
  const distinct = new Map(fields.map((field) => [field.sys.id, field]));
  return [...distinct].flatMap(([id, field]) => {
    const [, kind = 'text'] = Object.entries(kinds).find(([name]) => name === field.kind) ?? [];
    const label = field.label?.trim();
    const hasOptions = kind === 'choice' || kind === 'choices';
    const typed = hasOptions ? (field.options ?? []) : [];
    const options = [...new Set(typed.flatMap((option) => option?.trim() || []))];
    if (!label || (hasOptions && options.length === 0)) return [];
    const range = kind === 'number' && { min: field.min ?? undefined, max: field.max ?? undefined };
    const isRequired = field.required === true;
    return { id, kind, label, help: field.help || undefined, isRequired, options, ...range };
  });
}

/** Differs once an editor changes what is asked. It is FNV-1a, since it guards against no attack. */
export function versionOf(questions: readonly Question[]): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(questions)) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
