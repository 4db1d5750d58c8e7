export { previewLinkRoute as DELETE, previewLinkRoute as GET } from 'monomer/routes';
