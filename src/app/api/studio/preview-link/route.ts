export { previewLinkRoute as GET } from '../../../../exports/routes';
