import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import { isEmail, oneLine } from '../../shared/forms/answers';
import {
  formType,
  questionsOf,
  recipientsField,
  type Question,
} from '../../shared/forms/definition';
import { formLimits } from '../../shared/forms/limits';
import { collectionName, typeName } from '../../shared/graphql-names';
import type { Cms } from '../modules/cms';
import { AccountError } from '../modules/errors';

export interface PublishedForm {
  id: string;
  name: string;
  questions: Question[];
  recipients: string[];
}

const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .object({ items: z.array(item.nullable()) })
    .nullable()
    .transform((list) => list?.items.filter((each) => each !== null) ?? []);

const texts = z.array(z.string().nullable()).nullable();
const field = z.object({
  sys: z.object({ id: z.string() }),
  label: z.string().nullable(),
  kind: z.string().nullable(),
  required: z.boolean().nullable(),
  help: z.string().nullable(),
  options: texts,
  min: z.number().nullable(),
  max: z.number().nullable(),
});

const typeQuery = `query FormType($id: String!) {
  list: entryCollection(where: { sys: { id: $id } }, limit: 1) { items { __typename } }
}`;
const typeReply = z.object({ list: listOf(z.object({ __typename: z.string() })) });

const formQuery = `query PublishedForm($id: String!, $locale: String!) {
  list: ${collectionName(formType)}(where: { sys: { id: $id } }, limit: 1, locale: $locale) {
    items {
      name
      recipients: ${recipientsField}
      fields: questionsCollection(limit: ${contentLimits.linksPerEntry}) {
        items { sys { id } label kind required help options min max }
      }
    }
  }
}`;
const formReply = z.object({
  list: listOf(z.object({ name: z.string().nullable(), recipients: texts, fields: listOf(field) })),
});

/** It throws a 404 unless the form is published, in a locale that the space has. */
export async function publishedForm(cms: Cms, id: string, locale: string): Promise<PublishedForm> {
  // A site with no forms lacks their type, and its CMS would refuse the second query.
  const [entry] = (await cms.query(typeQuery, { id }, typeReply)).list;
  const isForm = entry?.__typename === typeName(formType);
  const [form] = isForm ? (await cms.query(formQuery, { id, locale }, formReply)).list : [];
  if (!form) throw new AccountError(404, 'No such form is published in this locale.');

  const addresses = (form.recipients ?? []).map((each) => each?.trim() ?? '').filter(isEmail);
  return {
    id,
    name: oneLine(form.name ?? '') || id,
    questions: questionsOf(form.fields),
    recipients: [...new Set(addresses)].slice(0, formLimits.recipients),
  };
}
