import { Box } from '@chakra-ui/react';
import { EditorContent, ReactNodeViewRenderer, useEditor, type Editor } from '@tiptap/react';
import equal from 'fast-deep-equal';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { typing, type EditorProps } from '../editor-props';
import { allowedIn } from './allowed';
import { showDocument } from './commands';
import { documentStyles } from './document-styles';
import { extensionsFor } from './extensions';
import { fromDocument } from './from-document';
import { allowedInHtml, fromHtml, toHtml } from './html';
import { EmbedLocale, KeptView } from './kept-view';
import { toDocument } from './to-document';
import { Toolbar } from './toolbar';
import { cleanWordHtml } from './word-paste';

function setUp({ field, address, control, readOnly }: EditorProps) {
  const allowed = field.type === 'RichText' ? allowedIn(field) : allowedInHtml;
  const attributes = {
    ...control,
    role: 'textbox',
    lang: address.locale,
    'aria-multiline': 'true',
    'aria-readonly': String(readOnly),
  };
  return {
    allowed,
    extensions: extensionsFor(allowed, ReactNodeViewRenderer(KeptView)),
    editorProps: { attributes, transformPastedHTML: cleanWordHtml },
  };
}

/** Edits rich text, or a text field's HTML. It is set up once, for one field and locale. */
export function VisualEditor(props: EditorProps): ReactNode {
  const { field, locale, value, onChange, readOnly } = props;
  const isHtml = field.type !== 'RichText';
  const [{ allowed, ...options }] = useState(() => setUp(props));
  /** What the editor holds. A value that differs came from elsewhere, as by undo. */
  const shown = useRef<{ editor: Editor; value: unknown }>(undefined);

  const editor = useEditor({
    ...options,
    editable: !readOnly,
    immediatelyRender: false,
    onUpdate({ editor }) {
      const next = isHtml ? toHtml(editor.state.doc) : toDocument(editor.state.doc, value);
      shown.current = { editor, value: next };
      onChange(next, typing);
    },
  });

  useLayoutEffect(() => {
    if (!editor || editor.isDestroyed) return;
    if (shown.current?.editor === editor && equal(shown.current.value, value)) return;
    shown.current = { editor, value };
    // Embeds render synchronously, which React does not allow during an effect.
    queueMicrotask(() => {
      if (editor.isDestroyed) return;
      const { schema } = editor;
      showDocument(editor, isHtml ? fromHtml(value, schema) : fromDocument(value, schema, allowed));
    });
  }, [allowed, editor, isHtml, value]);

  return (
    <EmbedLocale value={locale}>
      <Box
        borderWidth="1px"
        rounded="sm"
        minH="24"
        _focusWithin={{ borderColor: 'fg.muted' }}
        css={documentStyles}
      >
        {editor && !readOnly && <Toolbar {...{ editor, field, allowed }} />}
        <EditorContent editor={editor} />
      </Box>
    </EmbedLocale>
  );
}
