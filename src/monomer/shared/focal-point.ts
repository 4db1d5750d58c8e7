// The part of a picture that every crop keeps. It is stored in its file, as `details.image.focus`.
import { z } from 'zod';

const percent = z.int().min(0).max(100);

/** From the left and from the top. A crop keeps the point at the same share of its own sides. */
export const focalPoint = z.object({ x: percent, y: percent });

export type FocalPoint = z.infer<typeof focalPoint>;

/** As the Images API's `f` takes it, such as `30x60`. */
export function focusParameter({ x, y }: FocalPoint): string {
  return `${x}x${y}`;
}

export function parseFocus(parameter: string | null | undefined): FocalPoint | undefined {
  const [, x, y] = /^(\d{1,3})x(\d{1,3})$/.exec(parameter ?? '') ?? [];
  return focalPoint.safeParse({ x: Number(x), y: Number(y) }).data;
}

export function objectPosition({ x, y }: FocalPoint): string {
  return `${x}% ${y}%`;
}
