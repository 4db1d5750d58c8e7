import { serveArtwork } from '../../../features/artwork/serve';

interface Context {
  params: Promise<{ name: string }>;
}

export async function GET(_request: Request, { params }: Context): Promise<Response> {
  return serveArtwork((await params).name);
}
