import { ButtonLink, Picture, Prose } from 'monomer/ui';
import type { ReactNode } from 'react';
import { toTeaser, type Teasable } from '../../features/cards/teaser';
import { itemTitleTag, TaggedText } from '../../features/cards/teaser-parts';
import styles from './units.module.css';

/** A unit, ready for an island to show. */
export interface Place {
  name: string;
  /** Its country, with its name too where a country has several units. */
  label: string;
  address: ReactNode;
  /** To Waze and Google Maps. */
  links?: ReactNode;
  backdrop?: ReactNode;
  /** Fractions of the map's height and width. */
  position?: { top: number; left: number };
}

function placeOf(card: Teasable, lead: boolean): Place[] {
  const { title, labels, icon, image, described } = toTeaser(card);
  const name = title?.value ?? labels?.value;
  if (!name) return [];
  const unit = card.__typename === 'Unit' ? card : undefined;
  const { topDistance: top, leftDistance: left, wazeLink, googleMapsLink } = unit ?? {};
  const address = (
    <div className={styles.address}>
      <div className={styles.country}>
        {icon && (
          <Picture image={icon.value} sizes="2rem" edit={icon.edit} className={styles.flag} />
        )}
        <TaggedText text={labels} look="eyebrow" />
      </div>
      <TaggedText text={title} as={itemTitleTag(lead)} look="heading" />
      {described && <Prose of={described} field="description" look="note" />}
    </div>
  );
  const links = (wazeLink ?? googleMapsLink) && (
    <div className={styles.links}>
      <ButtonLink href={wazeLink} look="secondary" newTab>
        Waze
      </ButtonLink>
      <ButtonLink href={googleMapsLink} look="secondary" newTab>
        Google Maps
      </ButtonLink>
    </div>
  );
  const backdrop = image && <Picture image={image.value} sizes="100vw" edit={image.edit} fill />;
  const position = top === undefined || left === undefined ? undefined : { top, left };
  return [{ name, label: labels?.value ?? name, address, links, backdrop, position }];
}

export function placesOf(cards: readonly Teasable[], lead: boolean): Place[] {
  const places = cards.flatMap((card) => placeOf(card, lead));
  return places.map((place) => {
    const isShared = places.some((other) => other !== place && other.label === place.label);
    return isShared ? { ...place, label: `${place.label} · ${place.name}` } : place;
  });
}
