// What the preview tells the Studio of the page that it has rendered. The Studio judges it.
import { z } from 'zod';

const tag = z.object({ entryId: z.string(), fieldId: z.string() });

const facts = z.object({
  /** Of each, `tag` is the nearest field around it, and `isWhole` says that it is all of that field. */
  headings: z.array(
    z.object({ level: z.int(), text: z.string(), tag: tag.optional(), isWhole: z.boolean() }),
  ),
  pictures: z.array(z.object({ assetId: z.string(), alt: z.string(), tag: tag.optional() })),
  links: z.array(z.object({ href: z.string(), name: z.string(), tag: tag.optional() })),
  /** Every field that it shows. */
  fields: z.array(tag),
  /** What a link may jump to. */
  anchors: z.array(z.string()),
});

const appearance = z.object({
  title: z.string(),
  description: z.string().optional(),
  url: z.string().optional(),
  siteName: z.string(),
  image: z.object({ url: z.string(), alt: z.string().optional() }).optional(),
});

/** With no appearance, this language does not show the page. */
export const pageReport = facts.extend({ appearance: appearance.optional() });

export const reportRequest = z.object({
  id: z.string(),
  /** The draft's own addresses by locale, which the published routes may lack. */
  paths: z.array(z.tuple([z.string(), z.string()])),
});

export type PageFacts = z.infer<typeof facts>;
export type Appearance = z.infer<typeof appearance>;
export type PageReport = z.infer<typeof pageReport>;
export type ReportRequest = z.infer<typeof reportRequest>;
