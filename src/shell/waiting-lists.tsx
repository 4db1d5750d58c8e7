import type { ReactNode } from 'react';

/** A style sheet of its own leaves the HTML as React expects it. */
const script = `{
  const sheet = new CSSStyleSheet();
  for (const name of new URLSearchParams(location.search).keys()) {
    const list = '[data-waits-for~="' + CSS.escape(name) + '"]';
    sheet.insertRule(list + ', :has(> ' + list + ') [role=status] { visibility: hidden }');
  }
  document.adoptedStyleSheets.push(sheet);
}`;

/** Before the first paint, hides the lists that `useKeptPlace` marks and the address selects. */
export function WaitingLists(): ReactNode {
  // As markup, since React warns of a script that it renders in the browser, as it does in a preview.
  return <div hidden dangerouslySetInnerHTML={{ __html: `<script>${script}</script>` }} />;
}
