import type { SiteConfig } from '../../../src/monomer/engine/site-config';

/** What a kind of project has, besides the template's common files. */
export interface ProjectPlan {
  config: SiteConfig;
  /** The folders of `template-parts` that are copied over those, each with its place. */
  parts: Record<string, string>;
  /** Source files by path. */
  sources: Record<string, string>;
  /** An export, made at the last migration. */
  seed: Record<string, unknown>;
  /** Writes the files of the seed's assets, in the project's folder. */
  writeAssets: () => Promise<void>;
  /** What the user should know. */
  notes: string[];
}
