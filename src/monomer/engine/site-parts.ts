import type { Registry } from './blocks/registry';
import type { ModelTypes } from './content/model';
import type { ContentSource } from './content/source';
import type { BlockSet } from './page/load-page';

/** A site's config, generated code and blocks. */
export type SiteParts<Types extends ModelTypes> = BlockSet<Types> &
  Pick<ContentSource, 'config' | 'model' | 'queries'> & {
    /** One whose views need data comes from `withLoaders`. */
    registry: Registry<never>;
  };
