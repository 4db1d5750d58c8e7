import { useCallback, useState, type RefCallback } from 'react';

/** A ref, and whether its element has been in or near the window. Inside a closed dialog it has not. */
export function useInView(): [RefCallback<HTMLElement>, boolean] {
  const [wasSeen, setSeen] = useState(false);
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
      { rootMargin: '200px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, wasSeen];
}
