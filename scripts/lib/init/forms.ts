// Gives a project the forms that editors build.
import { readFile } from 'node:fs/promises';
import { formType } from '../../../src/monomer/shared/forms/definition';
import { namesake } from '../names';
import { partPath } from './dependency';
import type { Space } from './space';

const formTypes = [formType, 'webFormField'];

export const formBlock = { 'forms/blocks/form': 'src/blocks/form' };

/** `steps` are further lines of it. */
export async function formsMigration(steps: readonly string[] = []): Promise<string> {
  const source = await readFile(partPath('forms/migration.ts'), 'utf8');
  return source.replace(/\}\s*$/, () => `\n${steps.join('\n')}}`);
}

/** An export of a site that Monomer ran has them already. */
export function formsIn({ contentTypes }: Space): 'absent' | 'present' | 'clashing' {
  const [form, field] = formTypes.map((id) => namesake(id, contentTypes));
  if (!form && !field) return 'absent';
  return field && form?.fields.some(({ id }) => id === 'questions') ? 'present' : 'clashing';
}

export function withoutForms(space: Space): Space {
  return {
    ...space,
    contentTypes: space.contentTypes.filter(({ sys }) => !formTypes.includes(sys.id)),
  };
}
