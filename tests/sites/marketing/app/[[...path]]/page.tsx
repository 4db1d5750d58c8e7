import { site } from '../../site';

type Props = { params: Promise<{ path?: string[] }> };

export const generateStaticParams = () => [];

export const generateMetadata = async ({ params }: Props) => site.metadata((await params).path);

export default async function Page({ params }: Props) {
  const blocks = site.render(await site.page((await params).path), 'This block failed.');
  return <main>{blocks.map(({ node }) => node)}</main>;
}
