import { focusParameter } from '../../../shared/focal-point';
import { fileOf, publicAddress, type AssetFile } from '../file-addresses';
import { assetType } from '../store/asset-type';
import type { Bindings } from './bindings';
import type { Node, Reader, ViewArguments } from './reader';

interface Transform {
  width?: number | null;
  height?: number | null;
  quality?: number | null;
  cornerRadius?: number | null;
  resizeStrategy?: string | null;
  resizeFocus?: string | null;
  backgroundColor?: string | null;
  format?: string | null;
}

const fileParts: Record<string, (file: AssetFile) => unknown> = {
  contentType: (file) => file.contentType,
  fileName: (file) => file.fileName,
  size: (file) => file.details?.size,
  width: (file) => file.details?.image?.width,
  height: (file) => file.details?.image?.height,
};

const flaggedFormats: Record<string, { fm: string; fl: string }> = {
  JPG_PROGRESSIVE: { fm: 'jpg', fl: 'progressive' },
  PNG8: { fm: 'png', fl: 'png8' },
};

const cropping = ['FILL', 'THUMB', 'CROP'];

/** The parameters of the Images API that a transform stands for. */
function queryOf(transform: Transform, file: AssetFile): string {
  const { resizeStrategy, cornerRadius, format } = transform;
  const point = cropping.includes(resizeStrategy ?? '') ? file.details?.image?.focus : undefined;
  const parameters = {
    w: transform.width,
    h: transform.height,
    q: transform.quality,
    r: cornerRadius === -1 ? 'max' : cornerRadius,
    fit: resizeStrategy === 'FIT' ? undefined : resizeStrategy?.toLowerCase(),
    f: transform.resizeFocus?.toLowerCase() ?? (point && focusParameter(point)),
    bg: transform.backgroundColor,
    ...(flaggedFormats[format ?? ''] ?? { fm: format?.toLowerCase() }),
  };
  const given = Object.entries(parameters).filter(([, value]) => value);
  return given.map(([name, value]) => `${name}=${value}`).join('&');
}

function valueOf(id: string, node: Node, sent: ViewArguments, reader: Reader): unknown {
  const field = assetType.fields.find((each) => each.id === id);
  return field && reader.model.fieldValue(node.content, field, reader.viewOf(node, sent).locale);
}

function urlOf(
  node: Node,
  sent: ViewArguments & { transform?: Transform | null },
  reader: Reader,
): string | undefined {
  const file = fileOf(valueOf('file', node, sent, reader));
  if (!file?.url) return undefined;
  const { host, protocol } = reader.url;
  const address = publicAddress(file.url, { host, spaceId: reader.scope.spaceId });
  const scheme = address === file.url ? 'https:' : protocol;
  const url = address.startsWith('//') ? scheme + address : address;
  const query = file.contentType.startsWith('image/') && queryOf(sent.transform ?? {}, file);
  return query ? `${url}?${query}` : url;
}

export function bindAssets(bindings: Bindings): void {
  bindings.bind('Asset', 'url', urlOf);
  for (const name of ['title', 'description']) {
    bindings.bind('Asset', name, (node: Node, sent: ViewArguments, reader) =>
      valueOf(name, node, sent, reader),
    );
  }
  for (const [name, read] of Object.entries(fileParts)) {
    bindings.bind('Asset', name, (node: Node, sent: ViewArguments, reader) => {
      const file = fileOf(valueOf('file', node, sent, reader));
      return file && read(file);
    });
  }
}
