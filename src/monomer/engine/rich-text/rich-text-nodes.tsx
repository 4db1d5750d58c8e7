import { documentToReactComponents } from '@contentful/rich-text-react-renderer';
import { BLOCKS, INLINES, MARKS, type Block, type Inline } from '@contentful/rich-text-types';
import { Fragment, type ReactNode } from 'react';
import type { RenderEntry } from '../blocks/types';
import { fieldValue, type Asset, type RichText } from '../content/types';
import { imageSources, isImage } from '../images';
import { safeUrl } from '../links';
import { targetIdOf } from '../loading/rich-text-links';

type Parent = Block | Inline;

function link(href: string | undefined, children: ReactNode): ReactNode {
  return href ? <a href={href}>{children}</a> : <>{children}</>;
}

function embeddedAsset(asset: Asset | undefined): ReactNode {
  if (!asset) return null;
  if (!isImage(asset)) return <p>{link(asset.url, asset.title ?? asset.fileName)}</p>;
  return (
    <img
      {...imageSources(asset)}
      sizes="(min-width: 900px) 720px, 100vw"
      alt={asset.description ?? asset.title ?? ''}
      width={asset.width}
      height={asset.height}
      loading="lazy"
    />
  );
}

function withLineBreaks(text: string): ReactNode {
  return text.split('\n').map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));
}

function isBlank({ content }: Parent): boolean {
  return content.every((child) => child.nodeType === 'text' && child.value.trim() === '');
}

/** Rich text as React elements. Its text is never read as HTML, and unsafe links stay text. */
export function richTextNodes(value: RichText, renderEntry?: RenderEntry): ReactNode {
  const entryOf = (node: Parent) => value.entries[targetIdOf(node) ?? ''];
  const assetOf = (node: Parent) => value.assets[targetIdOf(node) ?? ''];

  return documentToReactComponents(value.json, {
    renderText: withLineBreaks,
    renderMark: {
      [MARKS.BOLD]: (text) => <strong>{text}</strong>,
      [MARKS.ITALIC]: (text) => <em>{text}</em>,
    },
    renderNode: {
      // Contentful's editor ends every document with an empty paragraph.
      [BLOCKS.PARAGRAPH]: (node, children) => (isBlank(node) ? null : <p>{children}</p>),
      // The page has one h1, and it is the title of its first block.
      [BLOCKS.HEADING_1]: (_, children) => <h2>{children}</h2>,
      [BLOCKS.TABLE]: (_, children) => (
        <div data-table="" tabIndex={0}>
          <table>
            <tbody>{children}</tbody>
          </table>
        </div>
      ),
      [BLOCKS.EMBEDDED_ASSET]: (node) => embeddedAsset(assetOf(node)),
      [BLOCKS.EMBEDDED_ENTRY]: (node) => {
        const entry = entryOf(node);
        return entry && <>{renderEntry?.(entry)}</>;
      },
      [INLINES.EMBEDDED_ENTRY]: (node) => {
        const entry = entryOf(node);
        const name = entry?.sys.name;
        return name && link(entry.sys.href, name);
      },
      [INLINES.HYPERLINK]: (node, children) => {
        const uri = fieldValue(node.data, 'uri');
        return link(typeof uri === 'string' ? safeUrl(uri) : undefined, children);
      },
      [INLINES.ENTRY_HYPERLINK]: (node, children) => link(entryOf(node)?.sys.href, children),
      [INLINES.ASSET_HYPERLINK]: (node, children) => link(assetOf(node)?.url, children),
      // Links into other spaces cannot be followed from here.
      [BLOCKS.EMBEDDED_RESOURCE]: () => null,
      [INLINES.EMBEDDED_RESOURCE]: () => null,
      [INLINES.RESOURCE_HYPERLINK]: (_, children) => <>{children}</>,
    },
  });
}
