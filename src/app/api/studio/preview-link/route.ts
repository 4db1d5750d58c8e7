export { previewLinkRoute as DELETE, previewLinkRoute as GET } from '../../../../exports/routes';
