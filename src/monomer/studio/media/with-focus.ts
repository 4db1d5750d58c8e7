import type { FocalPoint } from '../../shared/focal-point';
import { isRecord, type AssetFile } from '../fields/values';

/** A stored file with another focal point, or with none. */
export function withFocus(
  value: unknown,
  { details }: AssetFile,
  focus: FocalPoint | undefined,
): unknown {
  const { focus: former, ...sides } = details?.image ?? {};
  const image = focus ? { ...sides, focus } : sides;
  return isRecord(value) ? { ...value, details: { ...details, image } } : value;
}
