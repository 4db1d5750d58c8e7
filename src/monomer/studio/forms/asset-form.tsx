import type { ReactNode } from 'react';
import type { FieldAddress } from '../data/entities';
import { useAssetFields } from '../fields/asset-fields';
import { LineEditor, LongTextEditor } from '../fields/editors/text-editors';
import { FieldPair } from '../fields/field-pair';
import { FileEditor } from '../media/file-editor';
import { FormFrame } from './form-frame';

const editors = [
  ['file', FileEditor],
  ['title', LineEditor],
  ['description', LongTextEditor],
] as const;

interface Props {
  assetId: string;
  locale: string;
  /** A second language to show. */
  beside?: string;
  /** A new object scrolls to that field and focuses it. */
  focus?: FieldAddress;
}

export function AssetForm({ assetId, locale, beside, focus }: Props): ReactNode {
  const fields = useAssetFields();
  const target = { kind: 'Asset', id: assetId } as const;
  return (
    <FormFrame target={target}>
      {(_, isArchived) =>
        editors.map(([id, Editor]) => (
          <FieldPair
            key={id}
            {...target}
            {...fields[id]}
            {...{ locale, beside, Editor }}
            readOnly={isArchived}
            focus={focus?.id === assetId && focus.field === id ? focus : undefined}
          />
        ))
      }
    </FormFrame>
  );
}
