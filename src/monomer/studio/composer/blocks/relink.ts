import { isRecord, mapValues } from '../../../shared/values/json';
import { refsIn, type Ref } from '../../data/entities';

/** A copy of a stored value, whose links lead to `newIdOf` their target, where that gives one. */
export function relink(value: unknown, newIdOf: (target: Ref) => string | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => relink(item, newIdOf));
  if (!isRecord(value)) return value;
  const [target] = 'linkType' in value ? refsIn(value) : [];
  if (target) return { ...value, id: newIdOf(target) ?? target.id };
  return mapValues(value, (child) => relink(child, newIdOf));
}
