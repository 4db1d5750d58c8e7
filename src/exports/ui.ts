// `monomer/ui`: primitives that handle an empty field, and are click-to-edit in a preview.
export { ButtonLink } from '../ui/button';
export { Markdown } from '../ui/markdown';
export { Picture } from '../ui/picture';
export { Prose } from '../ui/prose';
export { Container, Section } from '../ui/section';
export { lookClass, Text, titleTag } from '../ui/text';
