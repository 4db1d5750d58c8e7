// Every message has one layout, in HTML and in text.
import { html } from 'hono/html';

export interface Letter {
  /** A language tag, such as `en-GB`. */
  language: string;
  subject: string;
  paragraphs: string[];
  /** Labels and their values, as a table. */
  facts?: [label: string, value: string][];
  action?: { label: string; url: string };
  /** Small print. */
  note?: string;
}

export function letterText({ subject, paragraphs, facts = [], action, note }: Letter): string {
  const table = facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  const link = action && `${action.label}:\n${action.url}`;
  return [subject, ...paragraphs, table, link, note].filter(Boolean).join('\n\n');
}

// Mail programs read no style sheets.
const styles = {
  body: 'margin:0;padding:32px 16px;background:#f7f4ec;color:#0f2a20;font:16px/1.55 Helvetica,Arial,sans-serif',
  sheet: 'max-width:540px;margin:0 auto',
  sender: 'margin:0;padding-bottom:16px;border-bottom:1px solid #d2d4cb;font:24px Georgia,serif',
  title: 'margin:28px 0 16px;font:normal 28px/1.2 Georgia,serif',
  lines: 'white-space:pre-line;vertical-align:baseline',
  label:
    'padding:4px 16px 4px 0;color:#4a5f55;font-weight:normal;text-align:left;vertical-align:baseline',
  button:
    'display:inline-block;margin:8px 0;padding:12px 24px;border-radius:24px;background:#0f2a20;color:#f7f4ec;text-decoration:none',
  note: 'color:#4a5f55;font-size:14px',
};

/** The `html` tag escapes every value, so what a user wrote stays text. */
export async function letterHtml(letter: Letter, sender: string): Promise<string> {
  const { language, subject, paragraphs, facts = [], action, note } = letter;
  const rows = facts.map(
    ([label, value]) =>
      html`<tr>
        <th style="${styles.label}">${label}</th>
        <td style="${styles.lines}">${value}</td>
      </tr>`,
  );
  const page = await html`<!doctype html>
    <html lang="${language}">
      <body style="${styles.body}">
        <div style="${styles.sheet}">
          <p style="${styles.sender}">${sender}</p>
          <h1 style="${styles.title}">${subject}</h1>
          ${paragraphs.map((text) => html`<p style="${styles.lines}">${text}</p>`)}
          ${
            rows.length > 0 &&
            html`<table>
              ${rows}
            </table>`
          }
          ${action && html`<a href="${action.url}" style="${styles.button}">${action.label}</a>`}
          <p style="${styles.note}">${note}</p>
        </div>
      </body>
    </html>`;
  return page.toString();
}
