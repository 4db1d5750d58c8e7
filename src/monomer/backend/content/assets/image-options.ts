import { z } from 'zod';
import { contentLimits } from '../../../shared/content-limits';
import { parseFocus } from '../../../shared/focal-point';
import { ApiError, describeProblem, problemsOf } from '../errors';

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const message = `It must be a whole number from ${min} to ${max}.`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
};

const sides = ['top', 'bottom', 'left', 'right'];
const corners = ['top_left', 'top_right', 'bottom_left', 'bottom_right'];
const areas = ['center', ...sides, ...corners, 'face', 'faces'];

const optionsSchema = z
  .object({
    w: whole(1, contentLimits.imageSide),
    h: whole(1, contentLimits.imageSide),
    fit: z.enum(['pad', 'fill', 'scale', 'crop', 'thumb']),
    f: z.string().refine((sent) => areas.includes(sent) || parseFocus(sent), {
      message: `It must be a point in percent, such as 30x60, or one of ${areas.join(', ')}.`,
    }),
    fm: z.enum(['jpg', 'png', 'webp', 'gif', 'avif']),
    fl: z.enum(['progressive', 'png8']),
    q: whole(1, 100),
    r: z.union([z.literal('max'), whole(0, contentLimits.imageSide)]),
    bg: z.string().regex(/^rgb:[\da-f]{6}$/i, 'It must be like rgb:9090ff.'),
  })
  .partial()
  .refine(({ fl, fm }) => !fl || !fm || fm === (fl === 'png8' ? 'png' : 'jpg'), {
    path: ['fl'],
    message: 'progressive goes with fm=jpg, and png8 with fm=png.',
  });

export type ImageOptions = z.infer<typeof optionsSchema>;

/** Other parameters are dropped and the rest ordered, so that equal requests share one variant. */
export function parseImageOptions(query: Record<string, string>): ImageOptions {
  const { data, error } = optionsSchema.safeParse(query);
  if (error) throw new ApiError('BadRequest', problemsOf(error).map(describeProblem).join(' '));
  return data;
}
