import type { ReactNode } from 'react';

/** Runs while the HTML is read, before any other script. `code` must hold nothing of a user's. */
export function InlineScript({ code }: { code: string }): ReactNode {
  // As markup, since React warns of a script that it renders in the browser, as it does in a preview.
  return <div hidden dangerouslySetInnerHTML={{ __html: `<script>${code}</script>` }} />;
}
