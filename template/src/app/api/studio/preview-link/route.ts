export { previewLinkRoute as GET } from 'monomer/routes';
