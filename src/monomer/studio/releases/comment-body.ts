import type { Editor } from '../../shared/releases';

const textNode = (value: string): object => ({ nodeType: 'text', value, marks: [], data: {} });

/** A comment as the protocol's rich text, in which each `@Name` of a colleague is a mention. */
export function commentBody(typed: string, colleagues: readonly Editor[]): object {
  // The longest first, so that "@Ana Lima" is not taken for "@Ana".
  const named = colleagues
    .filter(({ name }) => name)
    .toSorted((one, other) => other.name.length - one.name.length);
  const inline = (line: string): object[] =>
    line.split(/(?=@)/).flatMap((piece) => {
      const editor = named.find(
        ({ name }) => piece.startsWith(`@${name}`) && !/^\p{L}/u.test(piece.slice(name.length + 1)),
      );
      if (!editor) return textNode(piece);
      const target = { sys: { type: 'Link', linkType: 'User', id: editor.id } };
      const mention = {
        nodeType: 'mention',
        data: { target },
        content: [textNode(`@${editor.name}`)],
      };
      return [mention, textNode(piece.slice(editor.name.length + 1))];
    });
  const content = typed
    .trim()
    .split('\n')
    .map((line) => ({ nodeType: 'paragraph', data: {}, content: inline(line) }));
  return { nodeType: 'document', data: {}, content };
}
