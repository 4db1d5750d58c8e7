import { ButtonLink, type ButtonLook } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { mediaMessages } from './messages';
import PlayButton from './play-button.island';
import type { MediaSummary } from './summary';

interface Props {
  item: MediaSummary;
  locale: Locale;
  prefersExternal?: boolean;
  look?: ButtonLook;
  className?: string;
}

export function playsHere({ item, prefersExternal }: Props): boolean {
  if (prefersExternal && item.externalLink) return false;
  return item.embed !== undefined || (item.type === 'Webinar' && !item.isStandalone);
}

/** The one thing that an item does: play, open its page, or open another site. */
export function MediaAction(props: Props): ReactNode {
  const { item, locale, prefersExternal, look = 'quiet', className } = props;
  const { actions } = mediaMessages[locale];
  const isRecording = item.type === 'Event' && item.embed;
  const label = (
    <>
      {item.linkLabel ?? actions[isRecording ? 'Video' : item.type]}
      <span className="visually-hidden">: {item.title}</span>
    </>
  );
  if (playsHere(props)) {
    const { id, title, embed } = item;
    return <PlayButton {...{ id, title, embed, locale, look, className }}>{label}</PlayButton>;
  }
  const external = prefersExternal || !item.href ? item.externalLink : undefined;
  return (
    <ButtonLink href={external ?? item.href} newTab={!!external} look={look} className={className}>
      {label}
    </ButtonLink>
  );
}
