import type { SystemStyleObject } from '@chakra-ui/react';

/** Enough style to tell the parts of a document apart. The preview shows the real look. */
export const documentStyles: SystemStyleObject = {
  '& .tiptap': { minH: '24', maxH: '70vh', overflowY: 'auto', px: '3', py: '2', outline: 'none' },
  '& .tiptap > * + *': { mt: '2' },
  '& .tiptap :is(h1, h2, h3, h4, h5, h6)': { fontWeight: 'semibold', lineHeight: 'short' },
  '& .tiptap h1': { fontSize: '2xl' },
  '& .tiptap h2': { fontSize: 'xl' },
  '& .tiptap h3': { fontSize: 'lg' },
  '& .tiptap h4': { fontSize: 'md' },
  '& .tiptap strong': { fontWeight: 'bold' },
  '& .tiptap em': { fontStyle: 'italic' },
  '& .tiptap ul': { listStyleType: 'disc', ps: '5' },
  '& .tiptap ol': { listStyleType: 'decimal', ps: '5' },
  '& .tiptap blockquote': { borderStartWidth: '3px', ps: '3', color: 'fg.muted' },
  '& .tiptap a': { color: 'blue.fg', textDecoration: 'underline' },
  '& .tiptap code': { fontFamily: 'mono', bg: 'bg.muted', px: '0.5' },
  '& .tiptap table': { w: 'full', tableLayout: 'fixed' },
  '& .tiptap :is(td, th)': { borderWidth: '1px', px: '2', py: '1', textAlign: 'start' },
  '& .tiptap :is(th, .selectedCell)': { bg: 'bg.muted' },
  '& [data-kept-mark]': { textDecoration: 'underline dotted' },
  '& .ProseMirror-selectednode': { outline: '2px solid', outlineColor: 'border.emphasized' },
};
