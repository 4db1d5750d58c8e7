import type { CSSProperties, ReactNode } from 'react';
import type { Asset } from '../engine/content/types';
import type { EditTags } from '../engine/edit-tags';
import { fallbackImage, imageSources, isImage } from '../engine/images';
import { classNames } from './class-names';
import styles from './picture.module.css';

interface PictureProps {
  /** A missing image shows the site's fallback. */
  image: Asset | undefined;
  /** Replaces the image below 600 px. */
  mobileImage?: Asset;
  /** The alt text if the asset has no description. Leave it out for decoration. */
  title?: string;
  /** How wide the picture is shown, as in the `sizes` attribute. */
  sizes: string;
  /** For the first picture of a page. */
  eager?: boolean;
  /** Covers its nearest positioned ancestor. */
  fill?: boolean;
  className?: string;
  edit?: EditTags;
}

type FocusStyle = CSSProperties & Record<`--${string}`, string>;

function focusStyle(image: Asset, mobileImage = image): FocusStyle | undefined {
  if (!image.focus && !mobileImage.focus) return undefined;
  const position = ({ focus }: Asset): string => (focus ? `${focus.x}% ${focus.y}%` : 'center');
  return { '--focus': position(image), '--mobile-focus': position(mobileImage) };
}

export function Picture(props: PictureProps): ReactNode {
  const { mobileImage, title, sizes, eager, fill, className, edit } = props;
  const image = props.image && isImage(props.image) ? props.image : fallbackImage;
  const mobile = mobileImage && imageSources(mobileImage);
  return (
    <picture className={styles.picture}>
      {mobile && (
        <source media="not (min-width: 600px)" srcSet={mobile.srcSet ?? mobile.src} sizes="100vw" />
      )}
      <img
        {...imageSources(image)}
        {...edit}
        className={classNames(styles.image, fill && styles.fill, className)}
        style={focusStyle(image, mobileImage)}
        sizes={sizes}
        alt={image.description ?? title ?? ''}
        width={image.width}
        height={image.height}
        loading={eager ? 'eager' : 'lazy'}
        decoding={eager ? 'sync' : 'async'}
        fetchPriority={eager ? 'high' : undefined}
      />
    </picture>
  );
}
