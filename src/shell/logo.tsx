import { editTags } from 'monomer/blocks';
import { Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import config from '../site.config';
import type { FrameProps } from './frame-props';
import { shellMessages } from './messages';
import styles from './shell.module.css';

export function Logo(props: FrameProps & { field: 'logo' | 'footerLogo' }): ReactNode {
  const { settings, field, homeHref, locale } = props;
  const image = settings?.[field];
  return (
    <a href={homeHref} aria-label={shellMessages[locale].home(config.name)} className={styles.logo}>
      {image ? (
        <Picture
          image={image}
          title={config.name}
          sizes="14rem"
          eager={field === 'logo'}
          edit={editTags(settings, field)}
        />
      ) : (
        config.name
      )}
    </a>
  );
}
