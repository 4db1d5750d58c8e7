import { Box } from '@chakra-ui/react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';

const screen = { width: 1280, height: 760 };

/** Centres a short block in the picture, and cuts a long one off. */
const framing = 'html { overflow: hidden } body { min-height: 100vh; align-content: safe center }';

/** The gallery may not be framed, so its HTML is fetched, and shown with nothing that runs. */
async function stillPage(id: string): Promise<string> {
  const response = await fetch(`/blocks/${encodeURIComponent(id)}`);
  if (!response.ok) throw new Error(`The gallery answered with status ${response.status}.`);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const element of page.querySelectorAll('script, iframe, link:not([rel=stylesheet])')) {
    element.remove();
  }
  page.head.append(Object.assign(page.createElement('style'), { textContent: framing }));
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** A variant's sample as the site renders it, scaled down. It exists only while in view. */
export const VariantPicture = memo(function VariantPicture({ id }: { id: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const [room, setRoom] = useState(0);
  const { data: html } = useSWRImmutable(isInView && ['variant-picture', id], () => stillPage(id));

  useEffect(() => {
    const observers = [
      new IntersectionObserver((changes) => setInView(changes.at(-1)?.isIntersecting ?? false)),
      new ResizeObserver(([change]) => setRoom(change?.contentRect.width ?? 0)),
    ];
    for (const observer of observers) if (box.current) observer.observe(box.current);
    return () => observers.forEach((observer) => observer.disconnect());
  }, []);

  return (
    <Box
      ref={box}
      inert
      position="relative"
      overflow="hidden"
      aspectRatio={screen.width / screen.height}
      bg="bg.muted"
      borderBottomWidth="1px"
    >
      {html && (
        <iframe
          title={id}
          // Its fonts need the site's origin. Scripts stay forbidden.
          sandbox="allow-same-origin"
          srcDoc={html}
          style={{
            ...screen,
            position: 'absolute',
            maxWidth: 'none',
            scale: room / screen.width,
            transformOrigin: '0 0',
          }}
        />
      )}
    </Box>
  );
});
