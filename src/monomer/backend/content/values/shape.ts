// Whether an entry or asset fits its type and the environment's locales.
import type { ContentType } from '../../../shared/content-type';
import { valueProblems } from '../../../shared/values/shape';
import { problemsOf, type Path, type Problem } from '../errors';
import { fileSchema } from '../file-addresses';
import type { ContentBody } from '../resources';
import { assetType } from '../store/asset-type';
import type { Model } from '../store/model';

function fileProblems(value: unknown, path: Path): Problem[] {
  const { error } = fileSchema.safeParse(value);
  const problems = error ? problemsOf(error) : [];
  return problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

function unknown(path: Path, details: string): Problem {
  return { name: 'unknown', path, details };
}

export function shapeProblems({ fields }: ContentBody, type: ContentType, model: Model): Problem[] {
  return Object.entries(fields).flatMap(([id, values]) => {
    const field = type.fields.find((each) => each.id === id);
    if (!field) return unknown(['fields', id], `${type.sys.id} has no field "${id}".`);
    return Object.entries(values).flatMap(([locale, value]) => {
      const path = ['fields', id, locale];
      if (!model.locales.has(locale)) return unknown(path, `There is no locale "${locale}".`);
      if (value === null) return [];
      const isFile = type === assetType && id === 'file';
      return isFile ? fileProblems(value, path) : valueProblems(field, value, path);
    });
  });
}
