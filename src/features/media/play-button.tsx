import { Play } from 'lucide-react';
import { Button, type ButtonLook } from 'monomer/ui';
import dynamic from 'next/dynamic';
import { Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Locale } from '../../messages';
import { track } from '../analytics/track';
import { webinarFragment } from '../auth/wishes';
import type { Embed } from '../video/embed';

const Player = dynamic(() => import('./player'));
const WebinarPlayer = dynamic(() => import('./webinar-player'));

interface Props {
  id: string;
  title: string;
  /** With none, it is a webinar. */
  embed: Embed | undefined;
  locale: Locale;
  look: ButtonLook;
  className?: string;
  children: ReactNode;
}

export default function PlayButton(props: Props): ReactNode {
  const { id, title, embed, locale, look, className, children } = props;
  const [isOpen, setIsOpen] = useState(false);
  const dialog = { title, locale, onClose: () => setIsOpen(false) };
  const player = embed ? (
    <Player embed={embed} {...dialog} />
  ) : (
    <WebinarPlayer id={id} {...dialog} />
  );

  function play(): void {
    const recorded = embed?.provider === 'Spotify' ? 'podcast' : 'video';
    const kind = embed ? recorded : 'webinar';
    track(`view-${kind}`, { pageCategory: `${kind}s`, contentfulId: id, itemName: title });
    setIsOpen(true);
  }

  // The fragment is used up, so that neither a second card nor a reload opens the webinar again.
  const playIfAsked = useEffectEvent(() => {
    if (embed || location.hash !== webinarFragment(id)) return;
    history.replaceState(history.state, '', location.pathname + location.search);
    play();
  });
  useEffect(() => {
    const frame = requestAnimationFrame(() => playIfAsked());
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <>
      <Button look={look} aria-haspopup="dialog" className={className} onClick={play}>
        <span>{children}</span>
        <Play />
      </Button>
      {/* Outside the card, whose hover and whose carousel would take the dialog for their own. */}
      {isOpen && createPortal(<Suspense>{player}</Suspense>, document.body)}
    </>
  );
}
